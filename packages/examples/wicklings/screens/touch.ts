import { Sprite, TouchButton, TouchStick, notState } from 'waggle-engine';
import type { Engine, SceneScope, TouchButtonOptions } from 'waggle-engine';
import type { Game } from '../game.js';
import { canRewind, type Table } from './table.js';

const STICK = { floating: true, show: 'touch', scale: 0.6 } as const;

/** A floating stick for each player, and buttons with the game's own pictures. */
export function addTouchControls(scope: SceneScope, table: Table): void {
  const { engine } = scope;
  const stick = (engine.touchControls = new TouchStick(engine, STICK));
  scope.signal.addEventListener('abort', () => {
    stick.destroy();
    engine.touchControls = null;
  });

  scope.on('afterstep', () => void (stick.enabled = table.run.phase !== 'shop'));

  function addButton(code: string, picture: string, place: Partial<TouchButtonOptions>): void {
    const button = stick.attach(new TouchButton({ keys: [code], radius: 22, ...place }));
    const frame = table.game.assets.atlas.frame(picture);
    const icon = scope.hud.add(notState(new Sprite(frame, { scaleX: 2, scaleY: 2 })));
    icon.update = () => {
      icon.visible = stick.visible;
      icon.teleport(button.x - icon.width / 2, button.y - icon.height / 2);
    };
  }

  if (table.seats.length === 2) {
    stick.attach(new TouchStick(engine, { ...STICK, side: 'right' }));
    addButton('TouchDash', 'icon-boots', { left: 8, bottom: 90 });
    addButton('TouchRightDash', 'icon-boots', { right: 8, bottom: 90 });
  } else {
    const code = table.seats[0]!.hands === 'right' ? 'TouchRightDash' : 'TouchDash';
    addButton(code, 'icon-boots', { right: 18, bottom: 22, radius: 26 });
    if (canRewind(table))
      addButton('TouchRewind', 'hourglass', { right: 12, bottom: 86, radius: 17 });
  }
}

/** True if the last press was a finger's. A recording has that, so a menu may depend on it. */
export function usesFinger({ engine }: Game): boolean {
  return engine.input.pointer.kind === 'touch';
}

/** It differs between devices, so only a decoration may ask. */
export function isTouched({ touchControls }: Engine): boolean {
  return touchControls instanceof TouchStick && touchControls.visible;
}
