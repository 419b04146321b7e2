import { AudioPlugin, Toggle, UIPlugin, addPause, type SceneScope } from 'waggle-engine';

const THEME = {
  font: 'bold 20px monospace',
  titleFont: 'bold 28px monospace',
  panelColor: '#2b1d33',
  borderColor: '#ffd84a',
  buttonColor: '#8a4b2d',
  cornerRadius: 4,
};

/** The pause menu, where a player with no keyboard can also turn the sound off. */
export function addPauseMenu(scope: SceneScope): void {
  const audio = scope.engine.use(AudioPlugin);
  const ui = scope.engine.use(UIPlugin);
  Object.assign(ui.theme, THEME);
  ui.scale = 0.5;

  addPause(scope, {
    onOpen(menu) {
      const sound = menu.add(new Toggle('Sound', { checked: !audio.muted }));
      sound.on('change', () => (audio.muted = !sound.checked));
    },
  });
}
