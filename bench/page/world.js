// What the scenes show, as plain data, so that every engine does the same work for one picture.

export const WIDTH = 800;
export const HEIGHT = 600;
export const BACKGROUND = '#203040';
export const STEP_MS = 1000 / 60;

/** The same number from 0 to 1 for the same whole numbers. */
export function noise(a, b = 0, c = 0) {
  let hash =
    Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b) ^ Math.imul(c + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function addCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  return document.body.appendChild(canvas);
}

// Sprites: sprite.png is one of them, and atlas.png a row of frames.

export const SIZE = 32;
export const FRAMES = 8;
/** The same frames, each in a file of its own. */
export const TEXTURES = Array.from({ length: FRAMES }, (_, i) => `frame-${i}.png`);
export const TINTS = ['#ff8080', '#80ff80', '#8080ff', '#ffff80', '#ff80ff', '#80ffff', '#c0c0c0'];

/** `x` and `y` are the top left before any turning and scaling, which are about the center. */
export class Mover {
  constructor(i) {
    this.x = noise(i, 0) * (WIDTH - SIZE);
    this.y = noise(i, 1) * (HEIGHT - SIZE);
    this.dx = noise(i, 2) * 4 - 2;
    this.dy = noise(i, 3) * 4 - 2;
    this.rotation = noise(i, 4) * 6;
    this.spin = noise(i, 5) * 0.1 - 0.05;
    this.scale = 0.5 + noise(i, 6);
    this.alpha = 0.4 + noise(i, 7) * 0.5;
    this.frame = i % FRAMES;
    this.texture = Math.floor(noise(i, 8) * FRAMES);
    this.tint = i % TINTS.length;
  }

  move() {
    this.x += this.dx;
    this.y += this.dy;
    this.rotation += this.spin;
    if (this.x < 0 || this.x > WIDTH - SIZE) this.dx = -this.dx;
    if (this.y < 0 || this.y > HEIGHT - SIZE) this.dy = -this.dy;
  }

  /** Whole pixels, at which every engine draws an upright sprite fastest and sharpest. */
  get left() {
    return Math.floor(this.x + 0.5001);
  }
  get top() {
    return Math.floor(this.y + 0.5001);
  }
}

export function createMovers(count) {
  return Array.from({ length: count }, (_, i) => new Mover(i));
}

/** Each frame of the atlas, as if a packer had cut it from a square of this side. */
export const UNTRIMMED = 40;
export const trimOf = (frame) => ({ left: frame, top: 8 - frame });

/** Frames a second, for an engine's own animations. */
export const FRAME_RATE = 15;

/** It changes about every eighth step. */
export function animationFrameOf(mover) {
  return Math.floor(mover.rotation * 5) & (FRAMES - 1);
}

/** Beside its body, a unit has a hat, which is the next frame, and a bar. */
export const HAT = { x: 0, y: -16 };
export const BAR = { x: 0, y: -22, width: 32, height: 4, color: '#40e060' };

/** A sprite that is scaled 16 times, about its middle. */
export const LARGE = 16;

// Particles: specks that sink against drag, too slowly to leave the view.

export const SPECK = { size: 8, gravity: 0.5, drag: 1 };

/** The middle of a speck as it starts. */
export function speckAt(i) {
  return { x: Math.floor(noise(i, 0) * WIDTH), y: Math.floor(noise(i, 1) * (HEIGHT - 100)) };
}

// Maps: tiles.png is a row of 8 opaque tiles and a row of 8 with holes.

export const TILE = 16;
export const TILE_COLUMNS = 8;
export const LAYERS = [0, 1, 2];
const LAYER_COVER = [1, 0.4, 0.15];

/** A tile's number on the sheet, counted from 1, or 0 for none. */
export function tileAt(layer, x, y) {
  if (noise(x, y, layer) >= LAYER_COVER[layer]) return 0;
  return 1 + (layer ? TILE_COLUMNS : 0) + Math.floor(noise(x, y, layer + 3) * TILE_COLUMNS);
}

/** The tiles of one layer of a square map, row by row. */
export function layerData(layer, size) {
  return Uint32Array.from({ length: size * size }, (_, i) =>
    tileAt(layer, i % size, Math.floor(i / size)),
  );
}

/** The view's top left, which crosses a map of `size` tiles and turns back at its edges. */
export class Scroll {
  x = 0;
  y = 0;
  dx = 3;
  dy = 2;
  /** With `zooms`, it swings between 1 and 2 once the picture has been checked. */
  zoom = 1;
  frames = 0;

  constructor(size, zooms) {
    this.zooms = zooms;
    this.side = size * TILE;
  }

  move() {
    if (this.x + this.dx < 0 || this.x + this.dx > this.side - WIDTH) this.dx = -this.dx;
    if (this.y + this.dy < 0 || this.y + this.dy > this.side - HEIGHT) this.dy = -this.dy;
    this.x += this.dx;
    this.y += this.dy;
    if (this.zooms) this.zoom = 1.5 - Math.cos(Math.max(0, ++this.frames - 10) / 50) / 2;
  }
}

// Text

export const FONT_SIZE = 14;
export const FONT_FAMILY = 'sans-serif';
export const FONT = `${FONT_SIZE}px ${FONT_FAMILY}`;
export const INK = '#ffffff';

/** 200 labels, each with its left end and its baseline. */
export function createLabels() {
  return Array.from({ length: 200 }, (_, i) => ({
    x: 8 + (i % 8) * 98,
    baseline: 24 + Math.floor(i / 8) * 23,
    text: `Score ${i}`,
  }));
}

/** Returns a function that gives the next ten of `labels` a text that they have not had. */
export function changeInTurn(labels, setText) {
  let changes = 0;
  return () => {
    for (let i = 0; i < 10; i++, changes++) {
      setText(labels[changes % labels.length], `Score ${10_000 + ((changes * 7919) % 90_000)}`);
    }
  };
}

/** How far the alphabetic baseline lies below another of the canvas's text baselines. */
export function baselineBelow(textBaseline) {
  const ctx = new OffscreenCanvas(1, 1).getContext('2d');
  Object.assign(ctx, { font: FONT, textBaseline });
  return -ctx.measureText('').alphabeticBaseline;
}

/** A color matrix that trades a sprite's own share of its red for its blue. */
export function colorMatrixOf(i) {
  const share = noise(i, 9);
  const keep = 1 - share;
  return [keep, 0, share, 0, 0, 0, 1, 0, 0, 0, share, 0, keep, 0, 0, 0, 0, 0, 1, 0];
}
