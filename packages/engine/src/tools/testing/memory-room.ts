import { Random, type Engine } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { Relay, type Line, type RelayOptions, type Room } from '../../play/online/index.js';
import { watchMatches } from '../checks/seams.js';

/** The options of `new MemoryRoom`. */
export interface MemoryRoomOptions extends Omit<RelayOptions, 'seed'> {
  /** Seconds from a player to the room and back. Default 0. */
  roundTrip?: number;
  /** Seconds by which a round trip may be longer, at random. Default 0. */
  jitter?: number;
  /** Of the match and of the jitter. Default 1. */
  seed?: number | string;
  /** True warns of code that mixes shared and local state, and names a desync's field. Default true. */
  isDevelopment?: boolean;
}

/** One machine and its network. Times are the room's, in seconds. */
interface Machine {
  stalledUntil: number;
  cutUntil: number;
  /** What is on its way, in each direction, in order. */
  readonly up: Delivery[];
  readonly down: Delivery[];
  drop?: () => void;
}

interface Delivery {
  time: number;
  arrive(): void;
}

/** A real room's logic with a made-up network and clock, for tests. Until the match begins, nothing is delayed. */
export class MemoryRoom implements Room {
  /** Seconds from a player to the room and back. It can be changed. */
  roundTrip: number;
  /** Seconds by which a round trip may be longer. It can be changed. */
  jitter: number;
  readonly #relay: Relay;
  readonly #luck: Random;
  readonly #stepLength: number;
  readonly #isDevelopment: boolean;
  readonly #machines = new Map<Engine, Machine>();
  #time = 0;

  constructor({ roundTrip = 0, jitter = 0, seed = 1, ...options }: MemoryRoomOptions = {}) {
    this.roundTrip = checkNotNegative(roundTrip, 'roundTrip');
    this.jitter = checkNotNegative(jitter, 'jitter');
    this.#isDevelopment = options.isDevelopment ?? true;
    const luck = (this.#luck = new Random(seed));
    this.#relay = new Relay({ ...options, seed: luck.seed, isDevelopment: this.#isDevelopment });
    this.#stepLength = options.stepLength ?? 1 / 60;
  }

  /** `joinMatch` calls this. From then on, `step` steps that engine. */
  connect(client: Line, engine: Engine): Line {
    const machine = this.#machines.get(engine) ?? {
      stalledUntil: 0,
      cutUntil: 0,
      up: [],
      down: [],
    };
    this.#machines.set(engine, machine);
    if (this.#isDevelopment) watchMatches(engine);
    const { up, down } = machine;
    if (this.#time < machine.cutUntil) {
      this.#post(down, () => client.close());
      return { send() {}, close() {} };
    }
    // So a test can await `joinMatch` without stepping the room.
    let isGreeting = true;
    const post = (queue: Delivery[], arrive: () => void): void =>
      isGreeting || !this.#relay.step ? arrive() : this.#post(queue, arrive);
    const line = this.#relay.connect({
      send: (text) => post(down, () => client.send(text)),
      close: () => post(down, () => client.close()),
    });
    machine.drop = () => {
      up.length = down.length = 0;
      line.close();
      client.close();
    };
    return {
      send(text) {
        post(up, () => line.send(text));
        isGreeting = false;
      },
      close: () => post(up, () => line.close()),
    };
  }

  /** Moves the room's clock on by `count` steps, and steps each of its engines as often. */
  step(count = 1): void {
    check(
      Number.isInteger(count) && count >= 0,
      'The step count',
      'a whole number, 0 or more',
      count,
    );
    while (count--) this.#advance((engine) => engine.step());
  }

  /**
   * For a page whose engines run their own loops, in place of `step`: each step of `engine` moves
   * the room's clock on, for as long as that engine lasts.
   */
  keepTimeWith(engine: Engine): void {
    check(engine?.use, 'The engine', 'an Engine', engine);
    hook(engine, 'endStep', () => this.#advance());
  }

  /** Keeps an engine from stepping and hearing for `seconds`, as a hidden tab or a busy device does. */
  stall(engine: Engine, seconds: number): void {
    this.#machineOf(engine).stalledUntil = this.#time + checkNotNegative(seconds, 'A stall');
  }

  /** Cuts an engine's connection, with what is on its way, and lets it make none for `seconds`. */
  drop(engine: Engine, seconds = 0): void {
    const machine = this.#machineOf(engine);
    machine.cutUntil =
      this.#time + (seconds === Infinity ? seconds : checkNotNegative(seconds, 'A drop'));
    machine.drop?.();
  }

  #advance(afterHearing?: (engine: Engine) => void): void {
    this.#time += this.#stepLength;
    for (const { up } of this.#machines.values()) this.#deliver(up);
    this.#relay.advance(this.#stepLength);
    for (const [engine, { stalledUntil, down }] of this.#machines) {
      if (this.#time <= stalledUntil) continue;
      this.#deliver(down);
      afterHearing?.(engine);
    }
  }

  #machineOf(engine: Engine): Machine {
    check(this.#machines.has(engine), 'The engine', 'one that has joined this room', engine);
    return this.#machines.get(engine)!;
  }

  #post(queue: Delivery[], arrive: () => void): void {
    queue.push({
      time: this.#time + (this.roundTrip + this.#luck.float(0, this.jitter)) / 2,
      arrive,
    });
  }

  #deliver(queue: Delivery[]): void {
    while (queue[0] && queue[0].time <= this.#time + 1e-9) queue.shift()!.arrive();
  }
}
