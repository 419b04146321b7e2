// A player's end of the talk with the room: it keeps the events, sends the player's deeds until the
// room has them, and takes the seat back after a drop.

import type { Engine } from '../../core/index.js';
import { Handlers } from '../../core/support/handlers.js';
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
  Welcome,
} from './wire.js';

/** Steps between pings, which also tell the room that the player is still there. */
const PING_INTERVAL = 6;
/** Seconds of silence that count as a drop, and between tries to come back. */
const MAX_SILENCE = 5;
const RETRY_TIME = 0.5;

export type Greeting = Pick<Hello, 'build' | 'actions' | 'name' | 'spectates'>;

export class Link {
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
  /** Told all that the room says, and of any end. */
  readonly news = new Handlers<FromRoom>();
  /** The events of each closed step that had any, by its number. */
  readonly #events: MatchEvent[][] = [];
  readonly #engine: Engine;
  readonly #room: Room;
  readonly #greeting: Greeting;
  readonly #rejoinTime: number;
  #line: Line | undefined;
  #token: string | undefined;
  #serial = 0;
  /** What the room holds for this player. It lets go for one who is silent. */
  #held: Controls = [0, 0, 0];
  #ticks = 0;
  /** Seconds since the room was last heard, and since the last try to connect. */
  #silence = 0;
  #sinceTry = 0;

  constructor(engine: Engine, room: Room, greeting: Greeting, rejoinTime: number) {
    this.#engine = engine;
    this.#room = room;
    this.#greeting = greeting;
    this.#rejoinTime = rejoinTime;
    this.#token = greeting.spectates ? undefined : room.token;
  }

  /** What this player will hold once the plan has been carried out. */
  get controls(): Controls {
    const last = this.plan.findLast(({ deed }) => deed[0] === 'input');
    return (last?.deed[1] as Controls | undefined) ?? this.#held;
  }

  eventsOf(step: number): MatchEvent[] {
    return this.#events[step] ?? [];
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
    const step = this.seed === undefined ? null : this.closed;
    const hello = { ...this.#greeting, protocol: PROTOCOL, token: this.#token, step };
    line.send(JSON.stringify(['hello', hello]));
  }

  /** Call it in each of the engine's steps. */
  tick(): void {
    if (this.isOver) return;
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

  leave(): void {
    this.send(['leave']);
    this.end('left', 'You have left the match.');
  }

  end(reason: EndReason, message: string): void {
    if (this.isOver) return;
    this.isOver = true;
    // The seat may still be there for a reload.
    if (!['lost', 'error', 'replaced'].includes(reason)) this.#room.keepToken?.(undefined);
    this.#hangUp();
    this.news.call(['end', reason, message]);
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
    this.#silence = 0;
    if (message[0] === 'end') return this.end(message[1], message[2]);
    if (message[0] === 'welcome') this.#takeSeat(message[1]);
    else if (message[0] === 'begin') [, this.seed, this.head] = message;
    else if (message[0] === 'steps') this.#takeSteps(message[1], message[2], message[3]);
    else if (message[0] === 'pong') this.roundTrip = message[1];
    this.news.call(message);
  }

  #takeSeat({ seat, token, serial, stepLength }: Welcome): void {
    this.seat = seat;
    this.stepLength = stepLength;
    this.isConnected = true;
    this.#token = token;
    this.#room.keepToken?.(token);
    this.#serial = Math.max(this.#serial, serial);
    for (const planned of this.plan) if (planned.serial > serial) this.#sendDeed(planned);
  }

  #takeSteps(step: number, serial: number, events: MatchEvent[]): void {
    for (const event of events) {
      (this.#events[event[0]] ??= []).push(event);
      if (event[1] !== this.seat) continue;
      if (event[2] === 'input') this.#held = event[3];
      else if (event[2] === 'join') this.#held = [0, 0, 0];
    }
    this.closed = step;
    this.head = Math.max(this.head, step);
    while (this.plan[0] && this.plan[0].serial <= serial) this.plan.shift();
  }
}
