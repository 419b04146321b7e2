import type { Entity } from '../../core/index.js';
import type { PointerKind } from '../../core/input/index.js';

/** What an event says about the pointer that caused it. */
export interface UIPointerDetails {
  /** -1 for a click by a key, a gamepad or a screen reader. */
  readonly pointerId: number;
  /** Null for such a click. */
  readonly pointerKind: PointerKind | null;
  /** In view coordinates. */
  readonly x: number;
  /** In view coordinates. */
  readonly y: number;
}

/** Each type of event, and what it carries. */
export interface UIEventDetails {
  /** A pointer went down on it. */
  press: UIPointerDetails;
  /** The press has ended. `cancelled` is true if the player did not let go. */
  release: UIPointerDetails & { readonly cancelled: boolean };
  /** It was pressed and let go, or chosen with a key or a pad. */
  click: UIPointerDetails;
  /** A pointer came over it. */
  hover_enter: UIPointerDetails;
  /** A pointer left it. */
  hover_exit: UIPointerDetails;
  /** It took the keyboard's focus. */
  focus: object;
  /** It lost the keyboard's focus. */
  blur: object;
  /** Enter was pressed in a text field, which holds `value`. */
  submit: { readonly value: string };
  /** `value` is a slider's number, a toggle's state, a text, or a dropdown's index. */
  change: { readonly value: number | boolean | string };
  /** A pointer began to drag it. */
  drag_start: UIPointerDetails;
  /** It was dragged further. */
  drag_move: UIPointerDetails;
  /** The drag is over. `dropTarget` is what it was dropped on, or null. */
  drag_end: UIPointerDetails & { readonly dropTarget: Entity | null; readonly cancelled: boolean };
  /** `dragged` came over this drop target. */
  drag_enter: UIPointerDetails & { readonly dragged: Entity };
  /** `dragged` left this drop target. */
  drag_leave: UIPointerDetails & { readonly dragged: Entity };
  /** `dragged` was let go on this drop target. */
  drop: UIPointerDetails & { readonly dragged: Entity };
  /** A scroll view has moved, to these offsets in pixels. */
  scroll: { readonly scrollX: number; readonly scrollY: number };
  /** A dialog was closed. */
  close: object;
}

/** The name of a UI event, such as 'click'. */
export type UIEventType = keyof UIEventDetails;

/** One delivery of an event to one entity. */
export type UIEvent<Type extends UIEventType = UIEventType> = {
  [T in Type]: UIEventDetails[T] & {
    readonly type: T;
    /** Where it began. */
    readonly target: Entity;
    /** Both are the entity that now receives it. */
    readonly entity: Entity;
    readonly currentTarget: Entity;
    /** Keeps it from bubbling any further. */
    stopPropagation(): void;
  };
}[Type];

// prettier-ignore
export const UI_EVENT_TYPES: readonly UIEventType[] = [
  'press', 'release', 'click', 'hover_enter', 'hover_exit', 'focus', 'blur', 'submit', 'change',
  'drag_start', 'drag_move', 'drag_end', 'drag_enter', 'drag_leave', 'drop', 'scroll', 'close',
];
