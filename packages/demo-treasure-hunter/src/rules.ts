// The numbers of the game, in pixels and seconds. Change one and save: the page reloads with it.

/** The room, which is the least that the view shows. */
export const VIEW = { width: 512, height: 512 };

/** For `contain`, whose `width` and `height` are where the right and bottom walls stand. */
export const WALLS = { x: 28, y: 10, width: 488, height: 480 };

export const DOOR = { x: 32, y: 0 };

export const EXPLORER = {
  startX: 68,
  /** Pixels a second. */
  speed: 300,
  health: 128,
};

export const TREASURE = {
  /** From the right edge of the room. */
  margin: 48,
  /** Where it is held, from the explorer's top left. */
  carriedAt: { x: 8, y: 8 },
};

export const BLOBS = {
  count: 6,
  firstX: 150,
  spacing: 48,
  /** Pixels a second. */
  speed: 120,
  /** Health lost in each step, of which there are 60 a second, while any blob is touched. */
  damage: 1,
};
