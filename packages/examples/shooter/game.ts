import {
  Button,
  Dialog,
  SaveSlot,
  ScenesPlugin,
  UIPlugin,
  addPause,
  defineScene,
  sequence,
  type Engine,
} from 'waggle-engine';
import { Arena } from './arena.js';
import { loadArt } from './art.js';
import { createControls } from './controls.js';
import { createFloor } from './floor.js';
import { Hud } from './hud.js';
import { sendWaves } from './waves.js';

export const VIEW = { width: 480, height: 480 };

interface Menu {
  title: string;
  message?: string;
  button: string;
  /** Called for the button, and for Escape. */
  onClose: () => void;
}

/** Starts the game. It touches no DOM, so a headless engine runs it too. */
export async function setUpGame(engine: Engine): Promise<void> {
  const art = await loadArt();
  const controls = createControls(engine);
  engine.enableJoystick({ show: 'touch' });
  const scenes = engine.use(ScenesPlugin);
  const slot = new SaveSlot('waggle-shooter', { engine, version: 1, defaults: { best: 0 } });

  const menu = defineScene<Menu>({
    enter(scope, { title, message, button, onClose }) {
      const dialog = scope.hud.add(new Dialog(title, { message, width: 300 }));
      dialog.add(new Button(button)).on('click', () => dialog.close());
      dialog.on('close', onClose);
    },
  });

  const play = defineScene({
    enter(scope) {
      const arena = scope.stage.add(new Arena(art, controls));
      const pause = addPause(scope, { width: 300 });
      const hud = scope.hud.add(new Hud(arena, pause));
      engine.camera.follow(arena.ship, { smoothing: 0.15 });
      sendWaves(arena, engine.random, (wave) => hud.announce(wave));
      sequence(scope, [{ until: () => arena.ship.destroyed }, 1, () => end(arena.score)]);
    },
  });

  function start(): void {
    scenes.switch(play, { fade: 0.3 });
  }

  function end(score: number): void {
    const { best } = slot.update((saved) => ({ best: Math.max(saved.best, score) })).data;
    const message = `Score ${score}\nBest ${best}`;
    scenes.push(menu, { data: { title: 'Game over', message, button: 'Again', onClose: start } });
  }

  Object.assign(engine.use(UIPlugin).theme, { panelColor: '#18204a', buttonColor: '#34469c' });
  engine.camera.follow(engine.stage.add(createFloor()));
  const message = 'Keep moving, and last as long as you can.';
  scenes.switch(menu, { data: { title: 'Swarm', message, button: 'Play', onClose: start } });
  engine.start();
}
