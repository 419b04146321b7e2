// The room is a square and the view fills the window, so there is space beside the room or below
// it. The stick and the pause button go there, where no thumb hides the explorer. A window that is
// nearly square would have no such space, so `page.css` narrows the view in it.

import { clamp, type Point, type Rect } from 'waggle-engine';
import type { Device } from './device.js';
import type { Game } from './game.js';
import { VIEW } from './rules.js';

/** The space that the stick needs, and the most that lies between it and the view's edge. */
const STICK_SPACE = 160;
const MAX_STICK_MARGIN = 72;
/** CSS pixels: the least that a finger can hit. */
const FINGER = 44;
/** A control's height in view pixels. With any more than `max`, the menus would not fit. */
const CONTROL = { min: 52, max: 80 };

export interface Layout {
  /** Where the room's top left is in the view. */
  room: Point;
  stickMargin: number;
  pauseButton: Rect;
  controlHeight: number;
}

/** Keeps the camera, the stick and the menus' size in step with the window. */
export function followWindow(game: Game): void {
  const { engine, joystick, ui } = game;
  watchLayout(game, engine.signal, ({ room, stickMargin, controlHeight }) => {
    engine.camera.teleport(-room.x, -room.y);
    joystick.margin = stickMargin;
    ui.theme.controlHeight = controlHeight;
  });
}

/** Calls `place` now, and again whenever the layout may have changed, until `signal` aborts. */
export function watchLayout(
  game: Game,
  signal: AbortSignal,
  place: (layout: Layout) => void,
): void {
  const update = (): void => place(findLayout(game));
  update();
  game.engine.on('resize', update, { signal });
  game.engine.on('message', ({ name }) => name === 'device' && update(), { signal });
}

/** The least that a finger can hit, in view pixels. */
export function fingerSize(device: Device): number {
  return Math.ceil(FINGER / device.pixelSize);
}

function findLayout({ engine, joystick, device }: Game): Layout {
  const safe = engine.view.safeArea;
  const right = safe.x + safe.width;
  const bottom = safe.y + safe.height;
  const spareX = engine.width - VIEW.width;
  const spareY = engine.height - VIEW.height;
  // In the middle, unless it has to make way for the stick.
  const room = {
    x: Math.floor(clamp(safe.x + STICK_SPACE, spareX / 2, spareX)),
    y: Math.floor(clamp(bottom - STICK_SPACE - VIEW.height, 0, spareY / 2)),
  };
  const below = bottom - room.y - VIEW.height;
  const left = room.x - safe.x;
  const stickMargin = clamp(Math.max(left, below) / 2 - joystick.radius, 24, MAX_STICK_MARGIN);

  const controlHeight = clamp(fingerSize(device), CONTROL.min, CONTROL.max);
  const size = Math.max(64, controlHeight);
  // Across from the stick; or above it, if the only space is on the left.
  const inset = Math.floor(stickMargin + joystick.radius - size / 2);
  const isOnlyLeftFree = left >= inset + size && right - room.x - VIEW.width < inset + size;
  const corner = isOnlyLeftFree
    ? { x: safe.x + inset, y: safe.y + inset }
    : { x: right - inset - size, y: bottom - inset - size };

  return {
    room,
    stickMargin,
    controlHeight,
    pauseButton: { ...corner, width: size, height: size },
  };
}
