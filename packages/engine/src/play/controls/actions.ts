import type { Engine } from '../../core/index.js';
import { engineResource, hook } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import type { Point } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { createBinding, deviceOf, isCode, type Binding } from './binding.js';
import { GamepadPlugin, checkPadNumber } from './gamepads.js';
import { KeyboardLayout } from './keyboard-layout.js';
import { forPad, padOf } from './pad-codes.js';
import { exchange, reassign, replacedBy, takePress } from './rebind.js';
import { shorten } from './shorten.js';

/** The options of `new Actions`. */
export interface ActionsOptions<Action extends string, Axis extends string> {
  /** Each axis is a pair of actions: the one toward -1, then the one toward 1. */
  axes?: Record<Axis, readonly [NoInfer<Action>, NoInfer<Action>]>;
  /** The number, from 1, of the one pad that the `Pad…` codes mean. Default: any pad. */
  pad?: number;
}

/** The options of `actions.rebind`. */
export interface RebindOptions {
  /** Codes that give up instead. Default: Escape and PadStart. */
  cancelWith?: readonly string[];
  /** True takes a mouse button or a turn of the wheel as well. Default false. */
  mouse?: boolean;
  /** Told the new code, or null if the player gave up. */
  onEnd?: (code: string | null) => void;
  /** Stops the wait, and `onEnd` is not called. Default: the end of the current scene. */
  signal?: AbortSignal;
}

interface Wait {
  readonly action: string;
  readonly signal: AbortSignal | undefined;
  /** Returns true if this step had a press for it. */
  readonly listen: () => boolean;
}

interface Bound {
  readonly codes: readonly string[];
  readonly bindings: readonly Binding[];
}

/** An engine's `Actions`. From here they are part of its state, wherever the game keeps them. */
const AllActions = /* @__PURE__ */ engineResource('AllActions', (engine) => {
  const all = {
    /** By pad and defaults, so that one made anew for each level replaces the last. */
    byPlayer: new Map<string, Actions<string, string>>(),
    waits: new Map<object, Wait>(),
  };
  hook(engine, 'captureBinding', () => {
    if (!all.waits.size) return;
    for (const [actions, { signal, listen }] of all.waits) {
      if (signal?.aborted) all.waits.delete(actions);
      else if (listen()) return;
    }
  });
  return all;
});

/** What the player can do, by name, and the keys, buttons and sticks that do it. */
export class Actions<Action extends string, Axis extends string = never> {
  /** The number of the one pad that the `Pad…` codes mean. Default undefined: any pad. */
  readonly pad: number | undefined;
  /** @internal */
  readonly '#actions' = new Map<Action, Bound>();
  readonly #engine: Engine;
  /** @internal */
  readonly '#axes': Map<string, readonly [Action, Action]>;
  readonly #defaults: Record<Action, string[]>;
  readonly #player: string;
  readonly #vector = { x: 0, y: 0 };

  /** Also installs `GamepadPlugin`. */
  constructor(
    engine: Engine,
    bindings: Record<Action, readonly string[]>,
    { axes, pad }: ActionsOptions<Action, Axis> = {},
  ) {
    check(engine?.use, 'The engine', 'an Engine', engine);
    check(bindings, 'The bindings', "an object such as { jump: ['Space'] }", bindings);
    this.#engine = engine;
    this.pad = pad === undefined ? pad : checkPadNumber(pad);
    for (const action of Object.keys(bindings) as Action[]) this.#set(action, bindings[action]);
    this.#defaults = this.bindings;
    this['#axes'] = new Map(Object.entries(axes ?? {}));
    for (const [name, pair] of this['#axes']) {
      check(Array.isArray(pair) && pair.length === 2, `The axis "${name}"`, 'two actions', pair);
      for (const action of pair) this.#find(action);
    }
    engine.use(GamepadPlugin);
    this.#player = JSON.stringify([pad, this.#defaults]);
    engine.resource(AllActions).byPlayer.set(this.#player, this);
    // The browser answers later, and should have done so before a menu asks for a key's label.
    engine.resource(KeyboardLayout);
  }

  /** A copy of each action's codes, as plain data to show or save. */
  get bindings(): Record<Action, string[]> {
    const entries = [...this['#actions']].map(([action, { codes }]) => [action, [...codes]]);
    return Object.fromEntries(entries) as Record<Action, string[]>;
  }

  /** The action for which `rebind` is waiting, or null. */
  get rebinding(): Action | null {
    const wait = this.#engine.resource(AllActions).waits.get(this);
    return wait && !wait.signal?.aborted ? (wait.action as Action) : null;
  }

  /** True while any of the action's keys or buttons is held. */
  isPressed(action: Action): boolean {
    return this.#find(action).bindings.some(isPressed);
  }

  /** True in the one step in which it began. A second key, with the first still held, is no press. */
  wasPressed(action: Action): boolean {
    const { bindings } = this.#find(action);
    return bindings.some(wasPressed) && !bindings.some(isStillHeld);
  }

  /** True in the one step in which the last of its keys went up. */
  wasReleased(action: Action): boolean {
    const { bindings } = this.#find(action);
    return bindings.some(wasReleased) && !bindings.some(isStillHeld);
  }

  /** How hard it is pushed, from 0 to 1: all or nothing for a key, by degrees for a stick or trigger. */
  value(action: Action): number {
    return this.#find(action).bindings.reduce(strongest, 0);
  }

  /** From -1 to 1. */
  axis(name: Axis): number {
    const pair = this['#axes'].get(name);
    if (!pair) throw unknownName('axis', name, this['#axes'].keys());
    return this.value(pair[1]) - this.value(pair[0]);
  }

  /** Two axes as a direction no longer than 1, so a diagonal is no faster. Always the same object. */
  vector(xAxis: Axis, yAxis: Axis): Readonly<Point> {
    const vector = this.#vector;
    vector.x = this.axis(xAxis);
    vector.y = this.axis(yAxis);
    return shorten(vector);
  }

  /** Replaces all of an action's codes. */
  bind(action: Action, codes: readonly string[]): void {
    this.#find(action);
    this.#set(action, codes);
  }

  /**
   * Takes back what `bindings` gave. An action that is missing from it or damaged gets its default
   * codes, so an old save is safe, and `restore({})` resets everything.
   */
  restore(saved: Partial<Record<Action, readonly string[]>>): void {
    for (const action of this['#actions'].keys()) {
      const codes = saved?.[action];
      this.#set(
        action,
        Array.isArray(codes) && codes.every(isCode) ? codes : this.#defaults[action],
      );
    }
  }

  /**
   * Gives `action` the next key or pad button that the player presses, in place of its first code
   * on that device. Whichever action or player had it gets that code in exchange. Neither the game
   * nor a menu sees the press. Returns a function that stops waiting.
   */
  rebind(action: Action, options: RebindOptions = {}): () => void {
    const engine = this.#engine;
    const {
      cancelWith = ['Escape', 'PadStart'],
      mouse = false,
      onEnd,
      signal = engine.scenes.at(-1)?.signal,
    } = options;
    // A player may be told apart by codes such as `Pad2South`, and not by the option.
    const padByCode = padOf(replacedBy('Pad', this.#find(action).codes));
    const { waits } = engine.resource(AllActions);

    const listen = (): boolean => {
      const pressed = takePress(engine, padByCode ?? this.pad, mouse);
      if (!pressed) return false;
      stop();
      const code = cancelWith.includes(pressed) ? null : forPad(pressed, padByCode);
      if (code) this.#take(action, code);
      onEnd?.(code);
      return true;
    };
    const stop = (): void => {
      if (waits.get(this)?.listen === listen) waits.delete(this);
    };
    waits.set(this, { action, signal, listen });
    return stop;
  }

  #take(action: Action, code: string): void {
    const replaced = replacedBy(code, this.#find(action).codes);
    for (const other of this.#engine.resource(AllActions).byPlayer.values()) {
      const sharesDevice = deviceOf(code) !== 'Pad' || other.pad === this.pad;
      if (sharesDevice && code !== replaced && this.#isAnotherPlayer(other))
        other.restore(exchange(other.bindings, code, replaced));
    }
    this.restore(reassign(this.bindings, action, code));
  }

  /** A menu's `Actions` may well share keys with the game's. Two players must not. */
  #isAnotherPlayer(other: Actions<string, string>): boolean {
    if (other.#player === this.#player) return false;
    if (this.pad && other.pad) return this.pad !== other.pad;
    const namesIn = (bindings: object): string => Object.keys(bindings).sort().join();
    return namesIn(this.#defaults) === namesIn(other.#defaults);
  }

  #set(action: Action, codes: readonly string[]): void {
    check(Array.isArray(codes), `The codes of "${action}"`, "a list such as ['Space']", codes);
    for (const code of codes) {
      check(
        isCode(code),
        `Each code of "${action}"`,
        'like KeyW, PadSouth, PadStickLeft or JoystickLeft',
        code,
      );
    }
    const isAnalog = codes.some((code) => deviceOf(code) === 'Joystick');
    const bindings = codes.map((code) =>
      createBinding(this.#engine, forPad(code, this.pad), isAnalog),
    );
    // It never changes, so no capture need look into it.
    this['#actions'].set(action, notState({ codes: [...codes], bindings }));
  }

  #find(action: Action): Bound {
    const found = this['#actions'].get(action);
    if (!found) throw unknownName('action', action, this['#actions'].keys());
    return found;
  }
}

// Made once, here, because an action is read in every step and a closure would be garbage.
const isPressed = (binding: Binding): boolean => binding.isPressed();
const wasPressed = (binding: Binding): boolean => binding.wasPressed();
const wasReleased = (binding: Binding): boolean => binding.wasReleased();
const isStillHeld = (binding: Binding): boolean => binding.isPressed() && !binding.wasPressed();
const strongest = (value: number, binding: Binding): number => Math.max(value, binding.value());
