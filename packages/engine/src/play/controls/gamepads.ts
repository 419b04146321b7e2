import type { Engine, Plugin } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { STALE } from '../../core/input/seams.js';
import { clamp } from '../../core/geometry/index.js';
import type { Input } from '../../core/input/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { notState } from '../../core/state/index.js';
import { OnceOnly, Reruns, type RerunState } from '../../core/state/seams.js';
import { mirrorToAnyPad } from './any-pad.js';
import { forAnyPad } from './pad-codes.js';
import { PadSlot } from './pad-slot.js';

/** Seconds. Browsers may refuse a longer effect. */
const MAX_RUMBLE = 5;
const NO_PADS: readonly null[] = [];

/** Which pad rumbles, how hard and for how long. */
export interface RumbleOptions {
  /** The pad's number, from 1. Default: every pad. */
  pad?: number;
  /** Seconds, up to 5. Default 0.2. */
  duration?: number;
  /** The heavy motor, from 0 to 1. Default 1. */
  strong?: number;
  /** The light motor, from 0 to 1. Default: as `strong`. */
  weak?: number;
}

/** The pads of one engine. Their buttons and sticks are read from `engine.input`, as keys and axes. */
export class Gamepads {
  readonly #input: Input;
  readonly #reruns: RerunState;
  /** Pad 1 first. A new pad takes the first free one, so a player who plugs in again keeps theirs. */
  readonly #slots: PadSlot[] = [];
  readonly #rumbles: OnceOnly<GamepadEffectParameters>;
  /** What each pad was last given to play. */
  readonly #latestRumbles = new Map<PadSlot, GamepadEffectParameters>();
  #deadZone = 0.2;

  /** @internal */
  constructor(engine: Engine) {
    this.#input = engine.input;
    this.#reruns = engine.resource(Reruns);
    this.#rumbles = new OnceOnly(engine, (effect) => this.#stopRumble(effect));
  }

  /** How much of a stick's travel is ignored, from 0 to below 1. Default 0.2. */
  get deadZone(): number {
    return this.#deadZone;
  }

  set deadZone(share: number) {
    check(share >= 0 && share < 1, '`deadZone`', 'from 0 to below 1', share);
    this.#deadZone = share;
  }

  /** Whether the pad of that number, from 1, is there in this step. */
  isConnected(pad = 1): boolean {
    return this.#input.axis(`Pad${checkPadNumber(pad)}Connected`) > 0;
  }

  /** Shakes a pad, in place of any earlier rumble. Where that is not possible, it does nothing. */
  rumble({ pad, duration = 0.2, strong = 1, weak = strong }: RumbleOptions = {}): void {
    const effect = {
      duration: Math.min(checkNotNegative(duration, '`duration`'), MAX_RUMBLE) * 1000,
      strongMagnitude: clamp(checkNotNegative(strong, '`strong`'), 0, 1),
      weakMagnitude: clamp(checkNotNegative(weak, '`weak`'), 0, 1),
    };
    const slots = pad === undefined ? this.#slots : this.#slots.slice(checkPadNumber(pad) - 1, pad);
    this.#rumbles.begin([pad, duration, strong, weak], () => {
      for (const slot of this.#reruns.isMuted ? [] : slots) {
        this.#latestRumbles.set(slot, effect);
        // It rejects in a hidden tab, and for a pad with no motors.
        motorsOf(slot)
          ?.playEffect?.('dual-rumble', effect)
          ?.catch(() => {});
      }
      return effect;
    });
  }

  /** @internal The browser's own pad of that number, or else the first that is there. */
  deviceOf(pad: number | undefined): Gamepad | undefined {
    const slot = pad ? this.#slots[pad - 1] : this.#slots.find(({ index }) => index >= 0);
    return (slot && listPads()[slot.index]) ?? undefined;
  }

  /** @internal */
  poll(): void {
    const pads = listPads();
    const slots = this.#slots;
    for (let i = 0; i < slots.length; i++) {
      if (!isPresent(pads[slots[i]!.index])) slots[i]!.index = -1;
    }
    for (let index = 0; index < pads.length; index++) {
      if (isPresent(pads[index]) && !this.#findSlot(index)) this.#freeSlot().index = index;
    }
    for (let i = 0; i < slots.length; i++) {
      slots[i]!.read(pads[slots[i]!.index] ?? undefined, this.#deadZone);
    }
  }

  #stopRumble(effect: GamepadEffectParameters): void {
    for (const [slot, latest] of this.#latestRumbles) {
      if (latest === effect)
        motorsOf(slot)
          ?.reset?.()
          ?.catch(() => {});
    }
  }

  #findSlot(index: number): PadSlot | undefined {
    const slots = this.#slots;
    for (let i = 0; i < slots.length; i++) if (slots[i]!.index === index) return slots[i];
    return undefined;
  }

  #freeSlot(): PadSlot {
    const slots = this.#slots;
    if (!this.#findSlot(-1)) slots.push(new PadSlot(this.#input, slots.length + 1));
    return this.#findSlot(-1)!;
  }
}

/** `const pads = engine.use(GamepadPlugin)` */
export const GamepadPlugin: Plugin<Gamepads> = {
  '#side': 'local',
  install(engine) {
    const reruns = engine.resource(Reruns);
    const pads = notState(new Gamepads(engine));
    mirrorToAnyPad(engine.input);
    hook(engine, 'beforestep', () => {
      if (reruns.isRacing) return;
      pads.poll();
      // A button that is down in the loop's first step was pressed while the game loaded.
      if (!engine.time.step && engine.running && pads.deviceOf(undefined)?.buttons.some(isDown))
        engine.input.queue({ type: 'plugin', name: STALE, data: 0 });
    });
    hook(engine, 'hideConsumedPresses', () => hideConsumedPresses(engine.input));
    return pads;
  },
};

export function checkPadNumber(pad: number): number {
  check(Number.isInteger(pad) && pad > 0, "A pad's number", 'a whole number from 1', pad);
  return pad;
}

/** When a menu has taken `PadSouth`, the game must not see the same press as `Pad1South`. */
function hideConsumedPresses(input: Input): void {
  const { frame } = input;
  for (let i = 1; i < frame.length; i++) {
    // The two forms of a press are queued side by side.
    const any = frame[i - 1]!;
    const own = frame[i]!;
    if (any.type !== 'key' || own.type !== 'key' || !any.down || own.code === any.code) continue;
    if (forAnyPad(own.code) === any.code && !input.wasPressed(any.code)) input.consumeKey(own.code);
  }
}

function listPads(): readonly (Gamepad | null)[] {
  try {
    return globalThis.navigator?.getGamepads?.() ?? NO_PADS;
  } catch {
    // An iframe's permissions policy forbids pads.
    return NO_PADS;
  }
}

function motorsOf({ index }: PadSlot): GamepadHapticActuator | undefined {
  return listPads()[index]?.vibrationActuator;
}

function isDown({ pressed }: GamepadButton): boolean {
  return pressed;
}

function isPresent(pad: Gamepad | null | undefined): boolean {
  return !!pad && pad.connected !== false;
}
