import type { Rect } from './geometry/index.js';
import type { InputChange, Message } from './input/changes.js';

/** The view's size, and the part of it that no notch or home bar covers. */
export interface ViewSize {
  width: number;
  height: number;
  safeArea: Rect;
}

/** Something that happened to the page, as plain data. */
export type PageChange =
  | { type: 'blur' | 'focus' | 'hide' | 'show' }
  | { type: 'resize'; width: number; height: number; safeArea?: Rect };

/** What `engine.on` can listen for, and what each handler is given. */
export interface EngineEvents {
  /** Something threw. If it was a step or a draw, the loop has stopped. */
  error: unknown;
  /** From `engine.send`, inside the step that takes it. */
  message: Message;

  // A hidden tab runs no step, so these come between steps. A recording keeps them in place.
  /** The view's size or safe area has changed. */
  resize: PageChange;
  /** The window has lost the keyboard. */
  blur: PageChange;
  /** The window has gained the keyboard. */
  focus: PageChange;
  /** The tab has been hidden, which holds the loop. */
  hide: PageChange;
  /** The tab is shown again. */
  show: PageChange;

  // For plugins. Handlers of these must leave the game's state alone.
  /** Inside the browser's own key, press or click event: for focus and audio. */
  gesture: Event;
  /** The last moment to queue input for the step, as a gamepad's poll does. */
  beforestep: undefined;
  /** The step's input before it applies. A handler may read, add to or replace its content. */
  input: InputChange[];
  /** A step has ended. */
  afterstep: undefined;
  /** A frame is about to be drawn. */
  beforedraw: undefined;
  /** Draws in view coordinates, above everything. */
  afterdraw: CanvasRenderingContext2D;
  /** The browser lost the canvas's pixels and is back: cached pictures must be made again. */
  contextrestored: undefined;
}

// prettier-ignore
export const EVENT_TYPES: readonly (keyof EngineEvents)[] = [
  'error', 'message', 'resize', 'blur', 'focus', 'hide', 'show',
  'gesture', 'beforestep', 'input', 'afterstep', 'beforedraw', 'afterdraw', 'contextrestored',
];
