// Only the page can tell a new press from what is left of an old one: the second half of a double
// tap, or the repeat of a held key. It says so in the step's input, so that a replay knows too.

import type { Engine } from '../../../core/index.js';
import { distance, type Point } from '../../../core/geometry/index.js';
import { listen } from '../../../core/support/listen.js';
import { Counterpart } from '../../../text/seams.js';
import { sendCommand } from '../interaction/commands.js';
import type { Pointers } from '../interaction/pointers.js';
import type { Mirror } from './mirror.js';

/** The most that lies between the two halves of a double tap, in milliseconds and CSS pixels. */
const DOUBLE_TAP_TIME = 300;
const DOUBLE_TAP_DISTANCE = { mouse: 8, other: 20 };

export class Leftovers {
  /** True if the latest press was meant for a screen that has gone. */
  isPressOutdated = false;
  readonly #engine: Engine;
  readonly #mirror: Mirror;
  readonly #pointers: Pointers;
  #lastLift: (Point & { time: number }) | undefined;
  /** Where each key went down: in a text field, or else null for the game. */
  readonly #origins = new Map<string, EventTarget | null>();

  constructor(engine: Engine, mirror: Mirror, pointers: Pointers) {
    const canvas = engine.canvas!;
    this.#engine = engine;
    this.#mirror = mirror;
    this.#pointers = pointers;
    // Capturing, to come before the press itself is queued.
    listen(
      engine.signal,
      canvas,
      'pointerdown',
      (event: PointerEvent) => this.#onPress(event),
      true,
    );
    listen(
      engine.signal,
      canvas,
      'pointerup',
      ({ clientX: x, clientY: y, timeStamp }: PointerEvent) => {
        this.#lastLift = { x, y, time: timeStamp };
      },
    );
    listen(engine.signal, window, 'blur', () => this.#origins.clear());
    engine.on('gesture', (event) => {
      if (event.type === 'keydown') this.#onKey(event as KeyboardEvent);
    });
  }

  #onPress(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp, button, isTrusted, pointerType } = event;
    const last = this.#lastLift;
    // A script's presses are all meant, however fast they come.
    const isSecond =
      isTrusted &&
      !button &&
      !!last &&
      timeStamp - last.time < DOUBLE_TAP_TIME &&
      distance(last, { x, y }) < DOUBLE_TAP_DISTANCE[pointerType === 'mouse' ? 'mouse' : 'other'];
    this.isPressOutdated =
      isSecond && this.#pointers.expectSecondPress(this.#engine.view.fromClient({ x, y }));
  }

  #onKey(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const active = (this.#engine.canvas!.getRootNode() as Partial<Document>).activeElement ?? null;
    const field = this.#mirror.entityOf(active)?.get(Counterpart)?.isTextField ? active : null;
    const isLeftOver = repeat && this.#origins.get(code) !== field;
    if (isLeftOver && field) return event.preventDefault();
    if (isLeftOver) sendCommand(this.#engine, { action: 'repeat', code });
    this.#origins.set(code, field);
  }
}
