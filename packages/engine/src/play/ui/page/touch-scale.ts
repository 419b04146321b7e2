import type { Engine } from '../../../core/index.js';
import { sendCommand } from '../interaction/commands.js';
import type { Interaction } from '../interaction/interaction.js';

/** Tells the UI how large a finger is. It goes as input, so a replay on any screen lays out the same. */
export function reportTouchScale(
  engine: Engine,
  canvas: HTMLCanvasElement,
  interaction: Interaction,
): void {
  const touchScreen = canvas.ownerDocument.defaultView?.matchMedia?.('(pointer: coarse)');
  const report = (): void => {
    const shownWidth = touchScreen?.matches ? canvas.clientWidth : 0;
    const scale = shownWidth && engine.width / shownWidth;
    if (scale !== interaction.touchScale) sendCommand(engine, { action: 'touchScale', scale });
  };
  report();
  engine.on('beforedraw', () => engine.running && report());
}
