import { Relay, type RelayOptions } from 'waggle-engine';

/** The rules of each match, and the server's limits. Those on an address hold across processes. */
export interface RoomOptions extends RelayOptions {
  /** The most rooms at once in one process. Default 500. */
  maxRooms?: number;
  /** The most rooms at once that were opened from one address. Default 20. */
  roomsPerAddress?: number;
  /** Requests for a room from one address. Default 300. */
  requestsPerMinute?: number;
  /** Wrong codes from one address, after which it can enter by no code. Default 20. */
  guessesPerMinute?: number;
  /** Seconds for which an empty room waits for its match to begin. Default 120. */
  emptyTime?: number;
  /** Seconds added to each round trip, to try a game as distant players get it. Default 0. */
  roundTrip?: number;
}

const DEFAULTS = {
  maxRooms: 500,
  roomsPerAddress: 20,
  requestsPerMinute: 300,
  guessesPerMinute: 20,
  emptyTime: 120,
  roundTrip: 0,
};

export type Settings = RelayOptions & typeof DEFAULTS;

/** Fills in the defaults. A wrong option throws here, and not when the first player comes. */
export function readOptions(options: RoomOptions): Settings {
  new Relay(options).close();
  const settings = { ...options, ...DEFAULTS };
  for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    const value = (settings[name] = options[name] ?? DEFAULTS[name]);
    if (Number.isFinite(value) && value >= 0) continue;
    throw new RangeError(`${name} must be a finite number of 0 or more, but is ${value}.`);
  }
  return settings;
}
