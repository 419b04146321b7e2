import type { Camera } from '../camera.js';
import type { Point } from '../geometry/index.js';
import { check, checkFinite } from '../support/check.js';
import { STALE, type InputChange } from './changes.js';
import { Pointer } from './pointer.js';

/**
 * What the player is doing in this step. Changes wait in a queue until a step takes them, so the
 * state never shifts under a running step. Keys are named by `KeyboardEvent.code`.
 */
export class Input {
  /** The first pointer that is pressing, or else the one that moved last. Always this object. */
  declare readonly pointer: Pointer;
  /** The mouse and each finger, oldest first. One that has gone stays for that step. */
  pointers: readonly Pointer[] = [];
  /** How far the wheel turned in this step, in CSS pixels; y is positive downward. */
  readonly wheel: Point = { x: 0, y: 0 };
  /** @internal Returns true for a key press that belongs to a tool, such as the debug overlay. */
  declare interceptKey: ((event: KeyboardEvent) => boolean) | undefined;
  /** @internal The keys that are down in this step. */
  readonly held = new Set<string>();
  /** @internal */
  readonly axes = new Map<string, number>();
  /** @internal */
  lastMoved: Pointer | undefined;

  readonly #camera: Camera;
  #queue: InputChange[] = [];
  #frame: InputChange[] = [];
  /** Who holds each key, and the latest value of each axis, ahead of the queue. */
  readonly #holders = new Map<string, Set<string | symbol>>();
  readonly #queuedAxes = new Map<string, number>();

  readonly #pressed = new Set<string>();
  readonly #released = new Set<string>();

  /** @internal */
  constructor(camera: Camera) {
    this.#camera = camera;
    this.pointer = new Pointer(camera);
  }

  /** Every change that this step took, in order, whether or not it was consumed since. */
  get frame(): readonly InputChange[] {
    return this.#frame;
  }

  /** True while the key is held. `code` is a `KeyboardEvent.code`, such as 'ArrowLeft'. */
  isPressed(code: string): boolean {
    return this.held.has(code);
  }

  /** True in the one step in which the key went down. */
  wasPressed(code: string): boolean {
    return this.#pressed.has(code);
  }

  /** True in the one step in which the key went up. */
  wasReleased(code: string): boolean {
    return this.#released.has(code);
  }

  /** An analog value such as 'JoystickX', which a device keeps from -1 to 1. It is 0 until something sets it. */
  axis(name: string): number {
    return this.axes.get(name) ?? 0;
  }

  /** Holds or lets go of a key from the next step. It is down while any `source` holds it. */
  setKey(code: string, down: boolean, source: string | symbol = 'script'): void {
    check(typeof code === 'string', 'The key', "a code such as 'KeyW'", code);
    const holders = this.#holders.get(code) ?? new Set();
    const wasDown = holders.size > 0;
    if (down) this.#holders.set(code, holders.add(source));
    else holders.delete(source);
    if (wasDown !== holders.size > 0) this.queue({ type: 'key', code, down: !wasDown });
  }

  /** Sets an analog value from the next step. */
  setAxis(name: string, value: number): void {
    if (checkFinite(value, name) === (this.#queuedAxes.get(name) ?? 0)) return;
    // JSON has no -0, and a replay must get the very same number.
    this.#queuedAxes.set(name, value + 0);
    this.queue({ type: 'axis', name, value: value + 0 });
  }

  /** Adds a change to the next step's input, as if from a device. For keys, use `setKey`. */
  queue(change: InputChange): void {
    const last = this.#queue.at(-1);
    if (isMove(change) && last && isMove(last) && last.id === change.id) this.#queue.pop();
    this.#queue.push(change);
  }

  /** Hides a key's press, its holding and its release from all that runs later. */
  consumeKey(code: string): void {
    for (const keys of [this.held, this.#pressed, this.#released]) keys.delete(code);
  }

  /** Hides a pointer's press, holding and release from all that runs later. Default: all buttons. */
  consumePointer(id: number, button?: number): void {
    const kept = button === undefined ? 0 : ~(1 << button);
    const pointer = this.pointers.find((other) => other.id === id);
    if (pointer) {
      pointer.held &= kept;
      pointer.pressed &= kept;
      pointer.released &= kept;
    }
    this.#choosePointer();
  }

  /** @internal Returns the step's changes, which may be edited until `applyFrame`. */
  takeFrame(): InputChange[] {
    const frame = this.#queue;
    this.#queue = this.#frame;
    return (this.#frame = frame);
  }

  /** @internal */
  applyFrame(): void {
    const frame = this.#frame;
    if (!frame.length) return;
    for (const change of frame) this.#apply(change);
    if (frame.some((change) => change.type === 'plugin' && change.name === STALE)) {
      this.endStep();
      // Axes, messages and plugins' input have names. Keys, pointers and the wheel have none.
      this.#frame = frame.filter((change) => 'name' in change);
    }
    this.#choosePointer();
  }

  /** @internal Clears what lasts for one step. Clearing allocates, so an idle step does none. */
  endStep(): void {
    if (!this.#frame.length) return;
    this.#frame = [];
    this.#pressed.clear();
    this.#released.clear();
    this.wheel.x = this.wheel.y = 0;
    for (const pointer of this.pointers) pointer.pressed = pointer.released = 0;
    this.pointers = this.pointers.filter(({ present }) => present);
    this.#choosePointer();
  }

  /** @internal Lets go of everything, with no edges, as the engine ends. */
  reset(): void {
    this.held.clear();
    this.axes.clear();
    for (const { id } of this.pointers) this.consumePointer(id);
    this.endStep();
  }

  #apply(change: InputChange): void {
    if (change.type === 'key' && change.down !== this.held.has(change.code)) {
      (change.down ? this.#pressed : this.#released).add(change.code);
      this.held[change.down ? 'add' : 'delete'](change.code);
    } else if (change.type === 'axis') {
      this.axes.set(change.name, change.value);
    } else if (change.type === 'wheel') {
      this.wheel.x += change.x;
      this.wheel.y += change.y;
    } else if (change.type === 'pointer') {
      let pointer = this.pointers.find(({ id }) => id === change.id);
      if (!pointer) this.pointers = [...this.pointers, (pointer = new Pointer(this.#camera))];
      pointer.apply(change);
      this.lastMoved = pointer;
    }
  }

  #choosePointer(): void {
    const pressing = this.pointers.find(({ held, released }) => held | released);
    Object.assign(this.pointer, pressing ?? this.lastMoved);
  }
}

function isMove(change: InputChange): change is InputChange & { type: 'pointer'; action: 'move' } {
  return change.type === 'pointer' && change.action === 'move';
}
