// A step's input is a list of these. They are plain JSON, so that a run can be recorded.

/** What the player points with. */
export type PointerKind = 'mouse' | 'pen' | 'touch';

/** Something that a mouse, a pen or a finger did. */
export interface PointerChange {
  /** Tells it from the other kinds of `InputChange`. */
  type: 'pointer';
  /** 'cancel': the browser took it away while it was down. 'leave': it went off the canvas. */
  action: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  /** Tells one pointer from another. */
  id: number;
  /** A mouse, a pen or a finger. */
  kind: PointerKind;
  /** In view coordinates. */
  x: number;
  /** In view coordinates. */
  y: number;
  /** For 'down' and 'up': 0 is the main button or a finger, 1 the middle, 2 the right. */
  button: number;
}

/** What `engine.send` brings into a step. */
export interface Message {
  /** Tells it from the other kinds of `InputChange`. */
  type: 'message';
  /** The name under which it was sent. */
  name: string;
  /** What was sent with it. */
  data: unknown;
}

/** One thing in a step's input, as plain JSON: a key, a pointer, the wheel, an axis or a message. */
export type InputChange =
  | { type: 'key'; code: string; down: boolean }
  | PointerChange
  | { type: 'wheel'; x: number; y: number }
  | { type: 'axis'; name: string; value: number }
  | Message
  /** A plugin's own input, such as typed text, which it reads back from `input.frame`. */
  | { type: 'plugin'; name: string; data: unknown };

/**
 * The name of the plugin change that says that a step's presses were made before the loop ran, as
 * while the game loaded. What is still down counts as held, and nothing as pressed or released.
 */
export const STALE = 'stale';
