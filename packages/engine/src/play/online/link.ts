// A player's end of the talk with the room: it keeps the events, sends the player's deeds until the
// room has them, measures the round trip, and takes the seat back after a drop.

import type { Engine } from '../../core/index.js';
import { addToPlan, type Planned } from './seat.js';
import { PROTOCOL } from './wire.js';
import type {
  Controls,
  Deed,
  EndReason,
  FromRoom,
  Hello,
  Line,
  MatchEvent,
  Room,
  ToRoom,
} from './wire.js';

/** Steps between pings, which also tell the room that the player is still there. */
const PING_INTERVAL = 6;
/** Round trips that are kept, and the longest that counts, in steps. */
const TRIPS_KEPT = 8;
const MAX_TRIP = 60;
/** Seconds of silence that count as a drop, and between tries to come back. */
const MAX_SILENCE = 5;
const RETRY_TIME = 0.5;

export const NO_EVENTS: readonly MatchEvent[] = [];

export interface LinkListener {
  waiting(names: string[], needed: number): void;
  begin(): void;
  desync(step: number): void;
  end(reason: EndReason, message: string): void;
}

export type Greeting = Pick<Hello, 'build' | 'actions' | 'name' | 'spectates'>;

export class Link {
  /** The events of each closed step that had any. */
  readonly events = new Map<number, MatchEvent[]>();
  /** The last step whose events are all here, and the last that is known to have closed. */
  closed = 0;
  head = 0;
  /** This player's deeds that are in no closed step yet. */
  plan: Planned[] = [];
  seat: number | null = null;
  seed: number | undefined;
  stepLength = 0;
  /** In steps: one that few exceed. */
  roundTrip = 0;
  isConnected = false;
  isOver = false;
  isDevelopment = false;
  /** For the tools: told of a desync, and given each other player's state after it. */
  onDesync: (() => void) | undefined;
  onState: ((step: number, fields: unknown) => void) | undefined;
  readonly #engine: Engine;
  readonly #room: Room;
  readonly #greeting: Greeting;
  readonly #listener: LinkListener;
  readonly #rejoinTime: number;
  readonly #trips: number[] = [];
  #line: Line | undefined;
  #token: string | undefined;
  #serial = 0;
  /** What the room holds for this player. It lets go for one who is silent. */
  #held: Controls = [0, 0, 0];
  #ticks = 0;
  /** Seconds since the room was last heard, and since the last try to connect. */
  #silence = 0;
  #sinceTry = 0;

  constructor(
    engine: Engine,
    room: Room,
    greeting: Greeting,
    rejoinTime: number,
    listener: LinkListener,
  ) {
    this.#engine = engine;
    this.#room = room;
    this.#greeting = greeting;
    this.#rejoinTime = rejoinTime;
    this.#listener = listener;
    this.#token = greeting.spectates ? undefined : room.token;
  }

  /** What this player will hold once the plan has been carried out. */
  get controls(): Controls {
    const last = this.plan.findLast(({ deed }) => deed[0] === 'input');
    return (last?.deed[1] as Controls | undefined) ?? this.#held;
  }

  connect(): void {
    this.#hangUp();
    this.#sinceTry = 0;
    // A line that has been given up may still speak.
    const client: Line = {
      send: (text) => void (this.#line === line && this.#receive(JSON.parse(text) as FromRoom)),
      close: () => {
        if (this.#line !== line) return;
        this.#hangUp();
        if (this.seed === undefined) this.end('lost', 'The room could not be reached.');
      },
    };
    const line: Line = (this.#line = this.#room.connect(client, this.#engine));
    const hello = { ...this.#greeting, protocol: PROTOCOL, token: this.#token, step: this.closed };
    line.send(JSON.stringify(['hello', hello]));
  }

  /** Call it in each of the engine's steps. */
  tick(): void {
    this.#silence += this.stepLength;
    this.#sinceTry += this.stepLength;
    const isDead = this.#line
      ? Math.min(this.#silence, this.#sinceTry) > MAX_SILENCE
      : this.#sinceTry > RETRY_TIME;
    if (this.#silence > this.#rejoinTime) this.end('lost', 'The connection to the room was lost.');
    else if (isDead) this.connect();
    else if (this.#ticks++ % PING_INTERVAL === 0) this.send(['ping', this.head]);
  }

  /** Plans a deed for `step`, or the first after it that can still take it, and tells the room. */
  do(deed: Deed, step: number): void {
    addToPlan(this.plan, { serial: ++this.#serial, step, deed }, this.closed + 1);
    this.#sendDeed(this.plan.at(-1)!);
  }

  /** Moves the deeds that have missed their steps to where the room will put them. */
  replan(): void {
    const late = this.plan;
    this.plan = [];
    for (const planned of late) addToPlan(this.plan, planned, this.closed + 1);
  }

  send(message: ToRoom): void {
    if (this.isConnected) this.#line!.send(JSON.stringify(message));
  }

  end(reason: EndReason, message: string): void {
    if (this.isOver) return;
    this.isOver = true;
    if (reason === 'left') this.send(['leave']);
    // The seat may still be there for a reload.
    if (reason !== 'lost' && reason !== 'replaced') this.#room.keepToken?.(undefined);
    this.#hangUp();
    this.#listener.end(reason, message);
  }

  #hangUp(): void {
    const line = this.#line;
    this.#line = undefined;
    this.isConnected = false;
    line?.close();
  }

  #sendDeed({ serial, step, deed }: Planned): void {
    this.send(['do', serial, step, deed]);
  }

  #receive(message: FromRoom): void {
    const hasBegun = this.seed !== undefined;
    this.#silence = 0;
    switch (message[0]) {
      case 'welcome': {
        const { seat, token, serial, stepLength, isDevelopment } = message[1];
        if (hasBegun && token !== this.#token) return this.end('closed', 'The match is over.');
        Object.assign(this, { seat, stepLength, isDevelopment, isConnected: true });
        this.#token = token;
        this.#room.keepToken?.(token);
        this.#serial = Math.max(this.#serial, serial);
        for (const planned of this.plan) if (planned.serial > serial) this.#sendDeed(planned);
        return;
      }
      case 'waiting':
        if (hasBegun) return this.end('closed', 'The match is over.');
        return this.#listener.waiting(message[1], message[2]);
      case 'begin':
        [, this.seed, this.head] = message;
        return hasBegun ? undefined : this.#listener.begin();
      case 'steps':
        return this.#takeSteps(message[1], message[2], message[3]);
      case 'pong': {
        const trips = this.#trips;
        if (trips.push(Math.min(message[1], MAX_TRIP)) > TRIPS_KEPT) trips.shift();
        this.roundTrip = trips.toSorted((a, b) => a - b)[Math.floor(trips.length * 0.7)]!;
        return;
      }
      case 'desync':
        this.#listener.desync(message[1]);
        return this.onDesync?.();
      case 'state':
        return this.onState?.(message[1], message[2]);
      case 'end':
        if (hasBegun || message[1] !== 'token') return this.end(message[1], message[2]);
        // A token from before a reload has run out, and a new seat will do.
        this.#token = undefined;
        return this.connect();
    }
  }

  #takeSteps(step: number, serial: number, events: MatchEvent[]): void {
    for (const event of events) {
      const list = this.events.get(event[0]);
      if (list) list.push(event);
      else this.events.set(event[0], [event]);
      if (event[1] !== this.seat) continue;
      if (event[2] === 'input') this.#held = event[3];
      else if (event[2] === 'join') this.#held = [0, 0, 0];
    }
    this.closed = step;
    this.head = Math.max(this.head, step);
    while (this.plan[0] && this.plan[0].serial <= serial) this.plan.shift();
  }
}
