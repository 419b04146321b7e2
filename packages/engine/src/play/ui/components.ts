import { type Component, Entity, type World } from '../../core/index.js';
import { engineComponent } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Outline } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';

/** Makes an entity's box answer to pointers. */
export interface Interactable {
  /** False gives it no events, though it still blocks. Default true. */
  enabled: boolean;
  /** False lets a press go on to what lies behind, and to the game. Default true. */
  blockRaycast: boolean;
  /** False hides it from the hit test; events still bubble to it. Default true. */
  raycastTarget: boolean;
  /** The part of its box that answers, such as `circle()`. Default: all of it. */
  shape?: Outline;
}
export const Interactable: Component<Interactable> = /* @__PURE__ */ engineComponent(
  'Interactable',
  { enabled: true, blockRaycast: true, raycastTarget: true },
);

/** Adds `Interactable` with its defaults, unless the entity has it already. */
export function makeInteractable(_world: World, entity: Entity): void {
  check(entity instanceof Entity, 'The second argument of makeInteractable', 'an Entity', entity);
  if (!entity.has(Interactable)) entity.set(Interactable);
}

/** What pointers are doing to an interactable. The plugin adds it and keeps it up to date. */
export interface UIInteraction {
  /** True while a pointer is over it. */
  hovered: boolean;
  /** True while a pointer holds it. */
  pressed: boolean;
  /** True in the one step in which it was pressed. */
  justPressed: boolean;
  /** True in the one step in which it was let go. */
  justReleased: boolean;
}
export const UIInteraction: Component<UIInteraction> = /* @__PURE__ */ engineComponent(
  'UIInteraction',
  { hovered: false, pressed: false, justPressed: false, justReleased: false },
);

/** Lets an entity take the keyboard's focus. */
export interface Focusable {
  /** Tab goes by ascending index, and skips a negative one. Default 0. */
  tabIndex: number;
  /** Setting it asks for the focus, or gives it up. Default false. */
  isFocused: boolean;
}
export const Focusable: Component<Focusable> = /* @__PURE__ */ engineComponent('Focusable', {
  tabIndex: 0,
  isFocused: false,
});

/** Marks an entity as a menu: while nothing has the focus, arrow keys and a gamepad enter it. */
export interface UIMenu {
  /** True has a click beside the widgets leave the focus in the menu, or bring it there. Default false. */
  keepsFocus: boolean;
}
export const UIMenu: Component<UIMenu> = /* @__PURE__ */ engineComponent('UIMenu', {
  keepsFocus: false,
});

/** Lets a pointer move an entity. */
export interface Draggable {
  /** Default true. */
  enabled: boolean;
  /** The drag starts when the pointer is farther than this many view pixels. Default 5. */
  dragThreshold: number;
  /** True keeps its x as it is. Default false. */
  lockX: boolean;
  /** True keeps its y as it is. Default false. */
  lockY: boolean;
  /** Its least position: in the world, or in the view for a HUD entity. Default null. */
  constraintMin: Point | null;
  /** Its greatest position: in the world, or in the view for a HUD entity. Default null. */
  constraintMax: Point | null;
}
export const Draggable: Component<Draggable> = /* @__PURE__ */ engineComponent<Draggable>(
  'Draggable',
  {
    enabled: true,
    dragThreshold: 5,
    lockX: false,
    lockY: false,
    constraintMin: null,
    constraintMax: null,
  },
);

/** There from the start of a drag to the step of its end. Locks and constraints are applied. */
export interface DragState {
  /** False in the step in which the drag ends. */
  isDragging: boolean;
  /** Where the entity was when the drag began. */
  startWorldPos: Point;
  /** Where the entity is now. */
  currentWorldPos: Point;
  /** The movement in this step. */
  deltaWorld: Point;
  /** The movement since the drag began. */
  totalDeltaWorld: Point;
  /** Where the pointer began. */
  pointerStartWorld: Point;
}
export const DragState: Component<DragState> = /* @__PURE__ */ engineComponent('DragState', {
  isDragging: false,
  startWorldPos: { x: 0, y: 0 },
  currentWorldPos: { x: 0, y: 0 },
  deltaWorld: { x: 0, y: 0 },
  totalDeltaWorld: { x: 0, y: 0 },
  pointerStartWorld: { x: 0, y: 0 },
});

/** Lets dragged entities be dropped on an entity. */
export interface DropTarget {
  /** Default: it accepts all. */
  accepts?: (entity: Entity) => boolean;
}
export const DropTarget: Component<DropTarget> = /* @__PURE__ */ engineComponent('DropTarget');

/** Places an entity within its parent's box, or within the view if no ancestor has a size. */
export interface UIRect {
  /** From 0 to 1 of the parent. Equal ones place the box, unequal ones stretch it. Default 0.5. */
  anchorMin: Point;
  /** The anchor of the right and bottom edges, from 0 to 1 of the parent. Default 0.5. */
  anchorMax: Point;
  /** Pixels added to the left and top edges, or to the position of a placed box. Default 0. */
  offsetMin: Point;
  /** Pixels added to the right and bottom edges of a stretched box. Default 0. */
  offsetMax: Point;
  /** The width (`x`) and height (`y`) of a placed box. Default 0, which keeps the entity's own. */
  size: Point;
  /** The point of a placed box that lies on the anchor, from 0 to 1. Default 0.5. */
  pivot: Point;
  /** In the HUD, the view counts without a phone's notch and home bar. Default true. */
  safeArea: boolean;
}
export const UIRect: Component<UIRect> = /* @__PURE__ */ engineComponent('UIRect', {
  anchorMin: { x: 0.5, y: 0.5 },
  anchorMax: { x: 0.5, y: 0.5 },
  offsetMin: { x: 0, y: 0 },
  offsetMax: { x: 0, y: 0 },
  size: { x: 0, y: 0 },
  pivot: { x: 0.5, y: 0.5 },
  safeArea: true,
});

/**
 * A CSS color for each state of an interactable: it fills a widget or a shape, and tints a picture.
 * Without it, a button is 1.15 times as bright when hovered, 0.75 when pressed and 0.5 when disabled.
 */
export interface ColorTransition {
  /** At rest. Default '#ffffff'. */
  normalColor: string;
  /** While a pointer is over it. Default '#e6e6e6'. */
  hoveredColor: string;
  /** While it is held. Default '#bfbfbf'. */
  pressedColor: string;
  /** While it is not enabled. Default '#808080'. */
  disabledColor: string;
}
export const ColorTransition: Component<ColorTransition> = /* @__PURE__ */ engineComponent(
  'ColorTransition',
  {
    normalColor: '#ffffff',
    hoveredColor: '#e6e6e6',
    pressedColor: '#bfbfbf',
    disabledColor: '#808080',
  },
);
