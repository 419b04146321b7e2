// What a match and its room say to each other. Each message is a JSON array, sent as text.

import type { Engine } from '../../core/index.js';

/** One end of a connection. What is sent arrives whole, once and in order, or the line closes. */
export interface Line {
  /** Hands one message to the other end. After `close` it does nothing. */
  send(text: string): void;
  /** Tells the other end that the connection is over. */
  close(): void;
}

/** All that the engine knows of a room. Put any host or transport behind it. */
export interface Room {
  /**
   * Opens a connection, and returns the line to the room, which can be sent to at once. The room
   * answers through `client`, and closes it if the connection fails. After a drop it is called again.
   */
  connect(client: Line, engine: Engine): Line;
  /** What `keepToken` was last given, which takes the same seat back after a reload. */
  readonly token?: string | undefined;
  /** Stores the token of this player's seat, or forgets it. */
  keepToken?(token: string | undefined): void;
}

/** Changes with any change to this file's messages. */
export const PROTOCOL = 1;
export const MAX_SEATS = 8;
export const MAX_ACTIONS = 30;
/** How far an action can be pushed, as a whole number. */
export const FULL_PUSH = 255;
/** The largest coordinate of an aim point. */
export const MAX_AIM = 10_000_000;
/** Characters in a player's name, and in a message's. */
export const MAX_NAME = 40;
/** Characters in the name of a build. */
export const MAX_BUILD = 100;
/** Characters of JSON in the data of a game's message. */
export const MAX_DATA = 1000;
/** Loads in one match. */
export const MAX_LOADS = 10_000;
/** Steps between comparisons of the players' states. */
export const CHECK_INTERVAL = 20;

/**
 * What a player holds, in whole numbers: a bit for each action that is pressed, the aim point, and
 * how far each action is pushed. Keys leave the pushes out, since they follow from the bits.
 */
export type Controls = readonly [pressed: number, aimX: number, aimY: number, ...pushes: number[]];

/** What a player can put into a step. */
export type Deed =
  | readonly [type: 'input', controls: Controls]
  | readonly [type: 'message', name: string, data: unknown]
  /** From a player: this load is ready here. In a step: it ends now, for everybody. */
  | readonly [type: 'loaded', load: number];

/** What happens in a step. A match is its seed and the list of these. */
export type MatchEvent = readonly [
  step: number,
  seat: number,
  ...(Deed | readonly [type: 'join', name: string] | readonly [type: 'leave']),
];

export interface Hello {
  protocol: number;
  build: string;
  actions: readonly string[];
  name: string;
  spectates: boolean;
  token: string | undefined;
  /** The last step that the client has the events of, or null if it has not begun this match. */
  step: number | null;
}

export interface Welcome {
  /** Null for a spectator. */
  seat: number | null;
  token: string | undefined;
  /** The number of the seat's last deed that the room has. */
  serial: number;
  stepLength: number;
}

export type ToRoom =
  | readonly [type: 'hello', hello: Hello]
  | readonly [type: 'do', serial: number, step: number, deed: Deed]
  /** Sent several times a second, with the last step that the client has heard of. */
  | readonly [type: 'ping', step: number]
  | readonly [type: 'check', step: number, checksum: number]
  /** Only while developing: the fields behind a checksum that differed. */
  | readonly [type: 'state', step: number, fields: unknown]
  | readonly [type: 'leave'];

/** Why a match has ended for one player. */
export type EndReason =
  | 'build'
  | 'full'
  | 'token'
  | 'replaced'
  | 'invalid'
  | 'limit'
  | 'closed'
  | 'lost'
  | 'error'
  | 'left';

export type FromRoom =
  | readonly [type: 'welcome', welcome: Welcome]
  | readonly [type: 'waiting', names: string[], needed: number]
  /** `step` is the last that has closed, which a late joiner must catch up to. */
  | readonly [type: 'begin', seed: number, step: number]
  /** All steps up to `step` are closed. They hold the receiver's deeds up to `serial`. */
  | readonly [type: 'steps', step: number, serial: number, events: MatchEvent[]]
  /** A round trip that few of the last ones exceed, in steps. */
  | readonly [type: 'pong', steps: number]
  /** `wantsState` is true if the room passes states on. */
  | readonly [type: 'desync', step: number, wantsState: boolean]
  | readonly [type: 'state', step: number, fields: unknown]
  | readonly [type: 'end', reason: EndReason, message: string];
