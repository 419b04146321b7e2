// The room's own logic, for any host. It runs no game code, and has no clock or socket of its own.

import { clamp } from '../../core/geometry/index.js';
import { check, checkNotNegative, checkPositive } from '../../core/support/check.js';
import { Loads } from './loads.js';
import { isWhole, readMessage } from './read-message.js';
import { Seat, addToPlan } from './seat.js';
import { CHECK_INTERVAL, MAX_SEATS, PROTOCOL } from './wire.js';
import type { EndReason, FromRoom, Hello, Line, Room, ToRoom } from './wire.js';

/** Characters in one message from a client, and in one with its state while developing. */
const MAX_MESSAGE = 2048;
const MAX_STATE = 4_000_000;
/** Characters a second from one client. A message counts as at least `MIN_COST`. */
const RATE = 8000;
const MIN_COST = 40;
/** Seconds' worth of that which may come at once, as after a stall. */
const BURST = 5;
/** Characters of input that a room keeps. */
const MAX_LOG = 32_000_000;
/** Steps ahead of the room's clock for which a deed may be meant, and deeds that may wait. */
const MAX_LEAD = 120;
const MAX_PLAN = 600;
/** Seconds for which a silent player's input repeats, and within which a client must say hello. */
const REPEAT_TIME = 0.4;
const HELLO_TIME = 10;
/** Characters in one part of a late joiner's catch-up. */
const CHUNK = 32_000;
/** Round trips that are kept of each client, and the longest that counts, in steps. */
const TRIPS_KEPT = 8;
const MAX_TRIP = 60;
/** Checksums that are kept for players who are behind. */
const CHECKS_KEPT = 64;

/** The options of `new Relay`. */
export interface RelayOptions {
  /** The match begins when this many have come, from 1 to 8. Default 2. */
  players?: number;
  /** The most players at once, for a game that lets more join late. Default: `players`. */
  seats?: number;
  /** The most spectators at once. Default 16. */
  spectators?: number;
  /** The match's seed. Default: a random one. */
  seed?: number;
  /** The only build that is let in. Default: that of the first to come. */
  build?: string;
  /** Seconds. Default 1/60. */
  stepLength?: number;
  /** Seconds for which a dropped player's seat is kept. Default 30. */
  rejoinTime?: number;
  /** Seconds after which a match, or the wait for one, is ended. Default 3600. */
  maxLength?: number;
  /** True passes whole states on after a desync, so that its field can be named. Default false. */
  isDevelopment?: boolean;
}

interface Client {
  readonly line: Line;
  readonly connectedAt: number;
  /** Characters that it may still send. */
  allowance: number;
  readonly trips: number[];
  isWelcome: boolean;
  /** Undefined for a spectator. */
  seat?: Seat | undefined;
}

/** Orders and keeps one match's input. A host connects clients to it, and moves its clock. */
export class Relay implements Room {
  /** The last step that has closed. */
  step = 0;
  /** True once enough players have come. */
  hasBegun = false;
  /** True once it has been closed, or all players have left a match. The host can then drop it. */
  isOver = false;
  readonly #options: Required<Omit<RelayOptions, 'build'>>;
  readonly #clients = new Set<Client>();
  readonly #seats: (Seat | undefined)[];
  /** The events of each step that had any, as JSON. */
  readonly #log: { step: number; json: string }[] = [];
  readonly #checksums = new Map<number, number>();
  readonly #loads = new Loads();
  #logSize = 0;
  #build: string | undefined;
  #actions: readonly string[] | undefined;
  #time = 0;
  #begunAt = 0;
  #comparedFrom = 0;
  #hasDesynced = false;

  constructor(options: RelayOptions = {}) {
    const { players = 2, seats = players, spectators = 16, isDevelopment = false } = options;
    const { stepLength = 1 / 60, rejoinTime = 30, maxLength = 3600 } = options;
    const { seed = crypto.getRandomValues(new Uint32Array(1))[0]! } = options;
    check(isWhole(players, 1, MAX_SEATS), 'players', `from 1 to ${MAX_SEATS}`, players);
    check(isWhole(seats, players, MAX_SEATS), 'seats', `from ${players} to ${MAX_SEATS}`, seats);
    check(Number.isFinite(seed), 'seed', 'a finite number', seed);
    this.#options = {
      ...{ players, seats, seed, isDevelopment },
      spectators: checkNotNegative(spectators, 'spectators'),
      stepLength: checkPositive(stepLength, 'stepLength'),
      rejoinTime: checkNotNegative(rejoinTime, 'rejoinTime'),
      maxLength: checkPositive(maxLength, 'maxLength'),
    };
    this.#build = options.build;
    this.#seats = Array.from({ length: seats });
  }

  /** How many more players it has room for. */
  get freeSeats(): number {
    return this.#seats.filter((seat) => !seat).length;
  }

  /** Takes in a client. Pass all that it sends to the result's `send`, and `close` that as it drops. */
  connect(line: Line): Line {
    const allowance = RATE * BURST;
    const client = { line, connectedAt: this.#time, allowance, trips: [], isWelcome: false };
    this.#clients.add(client);
    return {
      send: (text) => void (this.#clients.has(client) && this.#receive(client, text)),
      close: () => this.#forget(client),
    };
  }

  /** Moves the room's clock on by `seconds`, and closes the steps that are due. */
  advance(seconds: number): void {
    const { stepLength, maxLength } = this.#options;
    this.#time += checkNotNegative(seconds, 'The time');
    for (const client of this.#clients) {
      client.allowance = Math.min(client.allowance + seconds * RATE, RATE * BURST);
      const isMute = !client.isWelcome && this.#time - client.connectedAt > HELLO_TIME;
      if (isMute) this.#end(client, 'invalid', 'The client did not say hello.');
    }
    const length = this.#time - this.#begunAt;
    if (length > maxLength || this.#logSize > MAX_LOG) {
      this.close('The match has reached the greatest length that the room allows.', 'limit');
    }
    if (!this.hasBegun || this.isOver) return;

    const [from, due] = [this.step, Math.floor(length / stepLength + 1e-6)];
    while (this.step < due) this.#closeStep();
    if (due > from) for (const client of this.#clients) this.#sendSteps(client, from);
    if (this.freeSeats === this.#seats.length) this.close('All of the players have left.');
  }

  /** Ends the match for everybody, who are told `message`. */
  close(message = 'The room has closed.', reason: EndReason = 'closed'): void {
    this.isOver = true;
    for (const client of this.#clients) this.#end(client, reason, message);
    this.#log.length = 0;
  }

  #closeStep(): void {
    const step = ++this.step;
    const events: unknown[] = [];
    for (const seat of this.#seats) {
      if (!seat) continue;
      const silence = this.#time - seat.heardAt;
      if (!seat.hasJoined) events.push([step, seat.number, 'join', seat.name]);
      seat.hasJoined = true;
      for (const deed of seat.close(step, silence > REPEAT_TIME)) {
        if (deed[0] === 'loaded') this.#loads.add(seat, deed[1], this.#time);
        else events.push([step, seat.number, ...deed]);
      }
      const isGone = silence > this.#options.rejoinTime && !this.#clientIn(seat);
      if (!isGone && (!seat.isLeaving || seat.plan.length)) continue;
      events.push([step, seat.number, 'leave']);
      this.#seats[seat.number] = undefined;
    }
    const load = this.#loads.take(this.#seats, this.#time);
    if (load) events.push([step, 0, 'loaded', load]);
    if (!events.length) return;
    const json = JSON.stringify(events).slice(1, -1);
    this.#log.push({ step, json });
    this.#logSize += json.length;
  }

  /** Sends all that has closed after step `from`. */
  #sendSteps({ line, seat, isWelcome }: Client, from: number): void {
    if (!isWelcome) return;
    const log = this.#log;
    let next = log.length;
    while (next && log[next - 1]!.step > from) next--;
    do {
      let json = '';
      while (next < log.length && json.length < CHUNK) json += (json && ',') + log[next++]!.json;
      const step = next < log.length ? log[next]!.step - 1 : this.step;
      line.send(`["steps",${step},${seat?.closed ?? 0},[${json}]]`);
    } while (next < log.length);
  }

  #receive(client: Client, text: string): void {
    // Not as it connects, since it cannot hear before it has its line.
    if (this.isOver) return this.#end(client, 'closed', 'The match is over.');
    if (typeof text !== 'string') return this.#end(client, 'invalid', 'A message must be text.');
    const isState = this.#options.isDevelopment && text.startsWith('["state"');
    const most = isState ? MAX_STATE : MAX_MESSAGE;
    if (text.length > most) {
      return this.#end(client, 'limit', `A message had more than ${most} characters.`);
    }
    client.allowance -= isState ? RATE : Math.max(text.length, MIN_COST);
    if (client.allowance < 0) {
      return this.#end(client, 'limit', `More than ${RATE} characters a second were sent.`);
    }
    const message = readMessage(text, this.#actions?.length ?? 0);
    if (!message || client.isWelcome === (message[0] === 'hello')) {
      return this.#end(client, 'invalid', 'A message was malformed, or out of range or order.');
    }
    if (client.seat) client.seat.heardAt = this.#time;
    this.#obey(client, message);
  }

  #obey(client: Client, message: ToRoom): void {
    const { seat } = client;
    if (message[0] === 'hello') this.#greet(client, message[1]);
    else if (message[0] === 'ping') this.#answerPing(client, message[1]);
    else if (message[0] === 'leave') this.#end(client, 'left', 'You have left the match.');
    else if (message[0] === 'check') {
      // A spectator's word must not spoil the players' match.
      if (seat && this.hasBegun) this.#compare(message[1], message[2]);
    } else if (message[0] === 'state') {
      if (seat && this.#options.isDevelopment && this.#hasDesynced) this.#tellAll(message, client);
    } else if (!seat || !this.hasBegun) this.#end(client, 'invalid', 'Only a player can play.');
    else if (message[2] > this.step + MAX_LEAD || seat.plan.length >= MAX_PLAN) {
      this.#end(client, 'limit', 'Input was sent too far ahead of the room.');
    } else if (message[1] > seat.received) {
      const [, serial, step, deed] = message;
      seat.received = serial;
      addToPlan(seat.plan, { serial, step, deed }, this.step + 1);
    }
  }

  #answerPing(client: Client, heardStep: number): void {
    const { trips } = client;
    if (trips.push(clamp(this.step - heardStep, 0, MAX_TRIP)) > TRIPS_KEPT) trips.shift();
    tell(client, ['pong', trips.toSorted((a, b) => a - b)[Math.floor(trips.length * 0.7)]!]);
  }

  #greet(client: Client, hello: Hello): void {
    const { players, spectators, stepLength, isDevelopment } = this.#options;
    const mismatch = this.#mismatch(hello);
    if (mismatch) return this.#end(client, 'build', mismatch);
    if (hello.step && !this.hasBegun) return this.#end(client, 'closed', 'The match is over.');

    const isOwn = (seat?: Seat): boolean => !!seat && seat.token === hello.token && !seat.isLeaving;
    let seat = this.hasBegun && !hello.spectates ? this.#seats.find(isOwn) : undefined;
    if (hello.spectates) {
      const count = [...this.#clients].filter((other) => other.isWelcome && !other.seat).length;
      if (count >= spectators) return this.#end(client, 'full', 'No more can watch this match.');
    } else if (seat) {
      const earlier = this.#clientIn(seat);
      if (earlier) this.#end(earlier, 'replaced', 'The seat was taken back from another page.');
      if (isDevelopment && hello.step === null) this.#compareAfresh();
    } else if (hello.token !== undefined && hello.step !== null) {
      return this.#end(client, 'token', 'That seat is no longer kept.');
    } else {
      // After a reload, a new seat will do for a token that has run out.
      const number = this.#seats.findIndex((other) => !other);
      if (number < 0) return this.#end(client, 'full', 'Every seat in this match is taken.');
      seat = this.#seats[number] = new Seat(number, hello.name);
    }
    this.#build = hello.build;
    this.#actions = hello.actions;
    Object.assign(client, { seat, isWelcome: true });
    if (seat) seat.heardAt = this.#time;
    const { number = null, token, received: serial = 0 } = seat ?? {};
    tell(client, ['welcome', { seat: number, token, serial, stepLength }]);

    if (this.hasBegun) {
      tell(client, ['begin', this.#options.seed, this.step]);
      this.#sendSteps(client, hello.step ?? 0);
    } else if (this.#seats.length - this.freeSeats >= players) {
      this.hasBegun = true;
      this.#begunAt = this.#time;
      this.#tellAll(['begin', this.#options.seed, 0]);
    } else this.#tellWhoWaits();
  }

  #mismatch({ protocol, build, actions }: Hello): string | undefined {
    const differ = (what: string, ours: unknown, theirs: unknown): string | undefined => {
      const [one, other] = [JSON.stringify(ours ?? theirs), JSON.stringify(theirs)];
      return one === other
        ? undefined
        : `The match has the ${what} ${one}, and this game ${other}.`;
    };
    return (
      differ('protocol', PROTOCOL, protocol) ??
      differ('build', this.#build, build) ??
      differ('actions', this.#actions, actions)
    );
  }

  #compare(step: number, checksum: number): void {
    const oldest = Math.max(this.#comparedFrom, this.step - CHECKS_KEPT * CHECK_INTERVAL);
    if (this.#hasDesynced || step > this.step || step < oldest || step % CHECK_INTERVAL) return;
    for (const old of this.#checksums.keys()) if (old < oldest) this.#checksums.delete(old);
    this.#hasDesynced = (this.#checksums.get(step) ?? checksum) !== checksum;
    this.#checksums.set(step, checksum);
    if (this.#hasDesynced) this.#tellAll(['desync', step, this.#options.isDevelopment]);
  }

  /** A developer's reload may bring new code, which gives the past other checksums. */
  #compareAfresh(): void {
    this.#comparedFrom = this.step + 1;
    this.#hasDesynced = false;
  }

  #clientIn(seat: Seat): Client | undefined {
    for (const client of this.#clients) if (client.seat === seat) return client;
    return undefined;
  }

  #tellWhoWaits(): void {
    const names = this.#seats.flatMap((seat) => seat?.name ?? []);
    this.#tellAll(['waiting', names, this.#options.players]);
  }

  #tellAll(message: FromRoom, except?: Client): void {
    for (const client of this.#clients) {
      if (client.isWelcome && client !== except) tell(client, message);
    }
  }

  /** A client that is sent away gives up its seat, unless another page has taken that over. */
  #end(client: Client, reason: EndReason, message: string): void {
    if (client.seat && reason !== 'replaced') client.seat.isLeaving = true;
    tell(client, ['end', reason, message]);
    this.#forget(client);
    client.line.close();
  }

  #forget(client: Client): void {
    if (!this.#clients.delete(client) || this.hasBegun || this.isOver || !client.seat) return;
    this.#seats[client.seat.number] = undefined;
    this.#tellWhoWaits();
  }
}

function tell({ line }: Client, message: FromRoom): void {
  line.send(JSON.stringify(message));
}
