import type { Input } from '../input/input.js';
import type { Pointer } from '../input/pointer.js';

/** The keys, axes and pointers as one step left them. */
export class HeldInput {
  readonly #keys: string[];
  readonly #axes: [string, number][];
  readonly #pointers: [Pointer, Partial<Pointer>][];
  readonly #list: Pointer[];
  readonly #lastMoved: Pointer | undefined;

  constructor(input: Input) {
    this.#keys = [...input.held];
    this.#axes = [...input.axes];
    this.#list = [...input.pointers];
    this.#lastMoved = input.lastMoved;
    this.#pointers = [input.pointer, ...input.pointers].map((pointer) => [pointer, { ...pointer }]);
  }

  /** Makes it the input's state, with no presses or releases. */
  load(input: Input): void {
    input.held.clear();
    for (const code of this.#keys) input.held.add(code);
    input.axes.clear();
    for (const [name, value] of this.#axes) input.axes.set(name, value);
    for (const [pointer, fields] of this.#pointers) Object.assign(pointer, fields);
    input.pointers = [...this.#list];
    input.lastMoved = this.#lastMoved;
  }

  /**
   * Brings restored input level with this, the real one, as a step begins. A key that the game
   * thinks held is released in that step. One that is really held is no new press, or the key that
   * restores would do so for ever.
   */
  level(input: Input): void {
    const stuck = [...input.held].filter((code) => !this.#keys.includes(code));
    this.load(input);
    for (const code of stuck) input.held.add(code);
    (input.frame as unknown[]).unshift(
      ...stuck.map((code) => ({ type: 'key', code, down: false })),
    );
  }
}
