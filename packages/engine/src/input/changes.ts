// A step's input is a list of these. They are plain JSON, so that a run can be recorded.

export type PointerKind = 'mouse' | 'pen' | 'touch';

export interface PointerChange {
  type: 'pointer';
  /** 'cancel': the browser took it away while it was down. 'leave': it went off the canvas. */
  action: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  id: number;
  kind: PointerKind;
  /** In view coordinates. */
  x: number;
  y: number;
  /** For 'down' and 'up': 0 is the main button or a finger, 1 the middle, 2 the right. */
  button: number;
}

export interface Message {
  type: 'message';
  name: string;
  data: unknown;
}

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
