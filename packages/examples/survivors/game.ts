import {
  Actions,
  Background,
  Button,
  Dialog,
  ScenesPlugin,
  TouchStick,
  addPause,
  defineSystem,
} from 'waggle-engine';
import { UIPlugin, defineScene, type Engine } from 'waggle-engine';
import { loadArt } from './art.js';
import { HEALTH } from './firefly.js';
import { MOTHS } from './horde.js';
import { createHud } from './hud.js';
import { NIGHT_LENGTH, Night } from './night.js';

export const VIEW = { width: 520, height: 520 };
const UPGRADE_HEALING = 10;

const BINDINGS = {
  left: ['KeyA', 'ArrowLeft', 'JoystickLeft', 'PadLeft', 'PadStickLeft'],
  right: ['KeyD', 'ArrowRight', 'JoystickRight', 'PadRight', 'PadStickRight'],
  up: ['KeyW', 'ArrowUp', 'JoystickUp', 'PadUp', 'PadStickUp'],
  down: ['KeyS', 'ArrowDown', 'JoystickDown', 'PadDown', 'PadStickDown'],
};

interface Menu {
  title: string;
  message?: string;
  /** What each button does, by its label. */
  choices: Record<string, () => void>;
}

/** Starts the game. It is the same on WebGL, on Canvas 2D and with no screen at all. */
export async function setUpGame(engine: Engine, moths = MOTHS): Promise<void> {
  const art = await loadArt();
  const actions = new Actions(engine, BINDINGS, {
    axes: { x: ['left', 'right'], y: ['up', 'down'] },
  });
  engine.touchControls = new TouchStick(engine, { floating: true, show: 'touch' });
  const scenes = engine.use(ScenesPlugin);
  const resume = (): void => void scenes.pop();
  const start = (): void => void scenes.switch(play, { fade: 0.3 });

  const menu = defineScene<Menu>({
    enter(scope, { title, message, choices }) {
      const options = { message, width: 340, dismissible: false };
      const dialog = scope.hud.add(new Dialog(title, options));
      for (const [label, choose] of Object.entries(choices)) {
        dialog.add(new Button(label)).on('click', () => {
          // A second click, during a fade, must not count.
          if (!scenes.changing) choose();
        });
      }
    },
  });

  const play = defineScene({
    enter(scope) {
      const night = scope.stage.add(
        new Night(art, engine.random, () => actions.vector('x', 'y'), moths),
      );
      scope.hud.add(createHud(night, addPause(scope, { width: 340 })));
      engine.camera.follow(night.firefly);
      scope.addSystem(defineSystem([], () => applyRules(night)));
    },
  });

  function applyRules(night: Night): void {
    if (night.firefly.health === 0) end(night, 'The moths got you');
    else if (night.elapsed >= NIGHT_LENGTH) end(night, 'Dawn at last');
    else if (night.nectar >= night.nectarNeeded) offerUpgrades(night);
  }

  /** Holds the night under a menu, unless one is there or on its way. */
  function interrupt(data: Menu): void {
    if (!scenes.changing && scenes.current?.scene === play) scenes.push(menu, { data });
  }

  function offerUpgrades(night: Night): void {
    const choices: Menu['choices'] = {};
    for (const weapon of night.firefly.weapons) {
      choices[weapon.upgradeName] = () => {
        weapon.upgrade();
        night.nectar -= night.nectarNeeded;
        night.level++;
        night.firefly.health = Math.min(HEALTH, night.firefly.health + UPGRADE_HEALING);
        resume();
      };
    }
    interrupt({ title: `Level ${night.level + 1}`, choices });
  }

  function end(night: Night, title: string): void {
    const message = `${night.kills} moths in ${Math.floor(night.elapsed)} seconds`;
    interrupt({ title, message, choices: { Again: start } });
  }

  Object.assign(engine.use(UIPlugin).theme, { panelColor: '#1d1b36', buttonColor: '#4b3f8f' });
  engine.stage.add(new Background(art.grass));
  const message = '5,000 moths have seen your light. Last until dawn.';
  scenes.switch(menu, { data: { title: 'Firefly', message, choices: { Play: start } } });
  engine.start();
}
