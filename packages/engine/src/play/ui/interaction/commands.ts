import type { Engine } from '../../../core/index.js';
import type { InputChange } from '../../../core/input/index.js';

/** What the page asks of the UI. It travels in the step's input, so a recording keeps it. */
export type Command =
  /** `id` is that of a `Counterpart`, or 0 for none. */
  | { action: 'focus' | 'click'; id: number }
  | { action: 'value'; id: number; value: unknown }
  /** A key that a text field kept from the game. */
  | { action: 'key'; code: string }
  /** The page has dealt with a Tab key, so the step must not. */
  | { action: 'tab' }
  /** The next press is the second half of a double tap. */
  | { action: 'again' }
  /** This step's press of that key is only the repeat of an older one. */
  | { action: 'repeat'; code: string }
  /** The screen has changed under the directions that a menu took and that are still held. */
  | { action: 'handOver' }
  /** The view pixels to a CSS pixel on a touch screen, or 0 on any other. */
  | { action: 'touchScale'; scale: number }
  | { action: 'type'; text: string };

export function sendCommand(engine: Engine, command: Command): void {
  engine.input.queue({ type: 'plugin', name: 'ui', data: command });
}

export function commandIn(change: InputChange): Command | undefined {
  return change.type === 'plugin' && change.name === 'ui' ? (change.data as Command) : undefined;
}
