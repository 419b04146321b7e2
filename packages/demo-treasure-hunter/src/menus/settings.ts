import { Label, Row, Slider, Toggle } from 'waggle-engine';
import type { Game } from '../game.js';
import type { Settings } from '../profile.js';
import { MenuButton, openMenu, saveWarning } from './menu.js';

export function applySettings({ audio, profile }: Game): void {
  audio.musicVolume = profile.data.settings.musicVolume;
  audio.effectsVolume = profile.data.settings.effectsVolume;
}

/** Until the player has chosen, it is as the device asks. */
export function isShakeOn({ profile, device }: Game): boolean {
  return profile.data.settings.shake ?? !device.reducesMotion;
}

/** Each change is heard and saved at once. */
export function openSettings(game: Game): void {
  const { settings } = game.profile.data;
  const music = new Slider('Music', { value: settings.musicVolume, step: 0.1 });
  const effects = new Slider('Effects', { value: settings.effectsVolume, step: 0.1 });
  const shake = new Toggle('Shake and rumble', { checked: isShakeOn(game) });
  const warning = saveWarning(game);

  const change = (changed: Partial<Settings>): void => {
    game.profile.changeSettings(changed);
    applySettings(game);
    game.audio.play(game.assets.clickSound);
    warning.visible = game.profile.saveFailed;
  };
  music.on('change', () => change({ musicVolume: music.value }));
  effects.on('change', () => change({ effectsVolume: effects.value }));
  shake.on('change', () => change({ shake: shake.checked }));

  const back = new MenuButton(game, 'Back', () => menu.close());
  const menu = openMenu(game, 'Settings', [labeled(music), labeled(effects), shake, warning, back]);
}

function labeled(slider: Slider): Row {
  return new Row({ justify: 'space-between', children: [new Label(slider.label), slider] });
}
