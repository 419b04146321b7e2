// The recording file of docs/reference/stored-data.md. Every release must read every version.

import type { Rect } from '../../core/geometry/index.js';
import type { PointerChange, PointerKind } from '../../core/input/index.js';
import type { SnapshotChange } from './snapshot.js';

export const FORMAT = 'waggle-recording';
export const VERSION = 3;
/** Counts the engine's releases. Raise it in each one that corrects a result. */
export const RELEASE = 3;

/** Two days at 60 steps a second. */
export const MAX_STEPS = 10_000_000;
/** For each list. Nine hours of a mouse that never rests. */
export const MAX_ENTRIES = 4_000_000;
/** Bytes of JSON. */
export const MAX_LENGTH = 250_000_000;
/** Levels of arrays and objects in the game's data. JSON's own functions overflow the stack later. */
export const MAX_NESTING = 1000;
/** Beyond any screen. Layout would overflow, or loop for long over a view's tiles. */
export const MAX_VIEW_SIZE = 100_000;

export const PAGE_CHANGES = ['resize', 'blur', 'focus', 'hide', 'show'] as const;

/** One change of the next step's input. */
export type InputEntry =
  | [type: 'key', code: string, down: boolean]
  | [
      action: PointerChange['action'],
      id: number,
      kind: PointerKind,
      x: number,
      y: number,
      button: number,
    ]
  | [type: 'wheel', x: number, y: number]
  | [type: 'axis', name: string, value: number]
  | [type: 'message' | 'plugin', name: string, data: unknown];

/** Something that the page or the host's code did between two steps. */
export type HostEntry =
  | [type: 'resize', width: number, height: number, safeArea: Rect]
  | [type: 'blur' | 'focus' | 'hide' | 'show']
  | ClockEntry;

/** The clock's state from here on. `stepLength` is in seconds. */
export type ClockEntry = [type: 'clock', paused: boolean, timeScale: number, stepLength: number];

/** Axes that change one after another: an index into `axes` and a value, for each. */
export type AxesEntry = [axis: number, value: number, ...more: number[]];

/** A positive number runs that many steps. `-n` presses or lets go of the nth of `keys`. */
export type TimelineEntry = number | InputEntry | AxesEntry | HostEntry;

/**
 * `font` is an index into `fonts`. It holds once `step` steps have begun, and the game
 * has measured that text `asks` times since.
 */
export type Measurement = [step: number, font: number, text: string, width: number, asks?: number];

/** What the browser or the device answered. It holds from the same moment as a measurement. */
export type Answer = [step: number, topic: string, question: string, answer: unknown, asks: number];

/**
 * What the `access`th use of a key, from 0, met: a text that the game had not put there, or an error.
 * Uses outside a step are counted apart, on a `track`.
 */
export type SaveNote = [
  key: string,
  access: number,
  found: string | null | SaveFailure,
  track?: string,
];

/** What a store threw, `times` uses in a row. */
export interface SaveFailure {
  /** The error's name, such as 'QuotaExceededError'. */
  name: string;
  /** The error's message. */
  message: string;
  /** How many uses in a row threw it. */
  times: number;
}

/** A run of a game, as plain JSON data. */
export interface Recording {
  /** Tells a recording from other JSON. */
  format: 'waggle-recording';
  /** The version of the file's format. */
  version: 1 | 2 | 3;
  /** The seed of `engine.random`. */
  seed: number;
  /** The state of `engine.random` at the start. */
  randomState: number;
  /** Seconds. */
  stepLength: number;
  /** The view at the start. */
  view: { width: number; height: number; safeArea: Rect };
  /** How many steps it holds. */
  steps: number;
  /** What the game attached, or null. */
  data: unknown;
  /** The key codes that `timeline` refers to by number. */
  keys: string[];
  /** The input and the steps, in order. */
  timeline: TimelineEntry[];
  /** The fonts that `measurements` refer to by index. */
  fonts: string[];
  /** The widths of texts, as the browser measured them. */
  measurements: Measurement[];
  /** What the game found in its storage. */
  saves: SaveNote[];
  /** Steps from one of `checksums` to the next. */
  checksumInterval: number;
  /** One for every `checksumInterval` steps; null where that step threw, and once a password was typed. */
  checksums: (number | null)[];
  /** Of the last step, or null if its end was not seen. */
  lastChecksum: number | null;

  // Since version 2.
  /** The names of the axes that `timeline` refers to by index. */
  axes?: string[];
  /** What the browser or the device answered when the game asked. */
  answers?: Answer[];
  /** For each of `checksums` and then `lastChecksum`: some bits of each part of the state. */
  parts?: (number | null)[];
  /** For the same steps, if they were asked for: the fields that have changed since the last. */
  details?: SnapshotChange[][];
  /** Why the recorder had to end before the run did, if it had to. */
  cutShort?: string;
  /** Which release of the engine made it, counted from 1. The first two did not say. */
  release?: number;
}

/** A copy as it would come back from a file. */
export function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value) ?? 'null') as T;
}
