import { Button, Column, Dialog, Row, ScenesPlugin, keepState } from 'waggle-engine';
import type { Scene, SceneScope } from 'waggle-engine';
import { BINDINGS, labelsOf, type Action } from '../controls.js';
import type { Game } from '../game.js';

/** A button that keeps its label up to date, as the language or a setting changes. */
export function menuButton(label: () => string, onClick: () => void, width = 96): Button {
  const button = new Button(label(), { width });
  button.on('click', onClick);
  button.update = () => void (button.label = label());
  return button;
}

export function languageButton(game: Game): Button {
  return menuButton(
    () => game.words.menu.otherLanguage,
    () => game.changeSettings({ language: game.settings.language === 'ja' ? 'en' : 'ja' }),
  );
}

export function controlsButton(game: Game): Button {
  return menuButton(
    () => game.words.menu.controls,
    () => openControls(game.engine.use(ScenesPlugin).current!, game),
  );
}

export function quitButton(game: Game): Button {
  return menuButton(
    () => game.words.menu.quit,
    () => game.showTitle({ fade: 0.8 }),
  );
}

export function pauseMenu(game: Game): Scene {
  const resume = menuButton(
    () => game.words.menu.resume,
    () => dialog.close(),
  );
  const sound = menuButton(
    () => game.words.menu[game.settings.muted ? 'soundOff' : 'soundOn'],
    () => game.changeSettings({ muted: !game.settings.muted }),
  );
  const children = [resume, controlsButton(game), languageButton(game), sound, quitButton(game)];
  const dialog = new Dialog(game.words.menu.paused, { children, textAlign: 'center' });

  return {
    enter(scope) {
      scope.hud.add(dialog);
      dialog.on('close', () => game.engine.use(ScenesPlugin).pop());
      resume.focus();
    },
    update(_dt, input) {
      dialog.title = game.words.menu.paused;
      if (input.wasPressed('PadStart')) dialog.close();
    },
  };
}

/** A button for each action. Choose one, and the next key or pad button is its own. */
function openControls(scope: SceneScope, game: Game): void {
  const { engine, controls, words } = game;
  const save = (): void => game.changeSettings({ bindings: controls.bindings });
  const rebinding = keepState(scope, { stop: (): void => {} });

  function rebindButton(action: Action): Button {
    const label = (): string => {
      if (controls.rebinding === action) return words.menu.pressOne;
      const { key, pad } = labelsOf(engine, controls, action);
      return `${words.actions[action]}: ${key} / ${pad}`;
    };
    const rebind = (): void => {
      rebinding.stop = controls.rebind(action, { onEnd: save });
    };
    return menuButton(label, rebind, 140);
  }

  const buttons = (Object.keys(BINDINGS) as Action[]).map(rebindButton);
  const resetAll = (): void => {
    controls.restore({});
    save();
  };
  const reset = menuButton(() => words.menu.reset, resetAll, 140);
  const back = menuButton(
    () => words.menu.back,
    () => dialog.close(),
  );
  const columns = [buttons.slice(0, 4), [...buttons.slice(4), reset]];
  const grid = new Row({ children: columns.map((children) => new Column({ children })) });
  const dialog = scope.hud.add(
    new Dialog(words.menu.controls, { children: [grid, back], align: 'center' }),
  );
  dialog.on('close', () => {
    rebinding.stop();
    dialog.destroy();
  });
  buttons[0]!.focus();
}
