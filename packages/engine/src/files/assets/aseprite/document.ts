// What an Aseprite file holds, with its pixels still packed. A color is one number, 0xAABBGGRR.

import type { Size } from '../../../core/geometry/index.js';

export interface AsepriteDocument extends Size {
  /** 4 for RGBA, 2 for gray and alpha, 1 for an index in the palette. */
  bytesPerPixel: number;
  transparentIndex: number;
  /** If false, a group only hides its layers, and has no opacity or blend mode of its own. */
  composesGroups: boolean;
  /** From the bottom up, with each group before its layers. */
  layers: Layer[];
  frames: DocumentFrame[];
  tilesets: Map<number, Tileset>;
  /** These two are as Export Sprite Sheet writes them. */
  tags: (Note & { name: string; from: number; to: number; direction?: string; repeat: number })[];
  slices: (Note & { name: string; keys: object[] })[];
}

/** The text that an artist gave as User Data. */
export interface Note {
  data?: string;
}

export interface Layer {
  name: string;
  group?: Layer;
  depth: number;
  /** Its place among the layers that a cel's z-index moves it through. */
  order: number;
  /** False if it or a group around it is hidden, or if it is only a reference. */
  isShown: boolean;
  isBackground: boolean;
  blendMode: number;
  /** From 0 to 255. */
  opacity: number;
  tileset?: number;
}

export interface DocumentFrame {
  /** In milliseconds. */
  duration: number;
  palette: Int32Array;
  cels: Map<Layer, Cel>;
}

/** What one layer shows in one frame. Linked cels share their `content`. */
export interface Cel {
  x: number;
  y: number;
  opacity: number;
  zIndex: number;
  content: Grid;
}

/** Rows of pixels, or with `tiles`, rows of tiles. */
export interface Grid extends Size {
  bytes: Uint8Array;
  isPacked: boolean;
  tiles?: { tileset: Tileset; idMask: number; flipX: number; flipY: number; transpose: number };
}

/** Its size is that of one tile. Its `strip` has them all, one below another. */
export interface Tileset extends Size {
  name: string;
  strip?: Grid;
}
