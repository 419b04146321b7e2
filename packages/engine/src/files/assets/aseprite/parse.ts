// Reads the chunks of an Aseprite file, by docs/ase-file-specs.md in Aseprite's repository.

import { BLEND_MODES } from './blend-modes.js';
import { Cursor, damaged } from './cursor.js';
import type { AsepriteDocument, DocumentFrame, Grid, Layer, Note } from './document.js';

const HEADER_SIZE = 128;
const FRAME_MAGIC = 0xf1fa;
const MAX_GROUP_DEPTH = 100;
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

const HEADER = { hasLayerOpacity: 1, composesGroups: 2 };
const LAYER = { visible: 1, background: 8, reference: 64 };
const TILEMAP_LAYER = 2;
const CEL_TYPE = { raw: 0, linked: 1, packed: 2, tilemap: 3 };
const SLICE = { hasCenter: 1, hasPivot: 2 };
const TILESET = { isExternal: 1, hasTiles: 2 };
const USER_DATA = 0x2020;

interface Reading {
  file: AsepriteDocument;
  frame: DocumentFrame;
  hasLayerOpacity: boolean;
  /** Some files hold their palette twice, and only the newer chunk has alpha. */
  hasNewPalette: boolean;
  /** What the chunks of user data that come next belong to, in turn. */
  owners: Note[];
}

/** By chunk type. Other types change no pixel. */
const CHUNKS: Record<number, (chunk: Cursor, reading: Reading) => void> = {
  0x0004: (chunk, reading) => readOldPalette(chunk, reading, (level) => level),
  0x0011: (chunk, reading) => readOldPalette(chunk, reading, (six) => (six << 2) | (six >> 4)),
  0x2004: readLayer,
  0x2005: readCel,
  0x2018: readTags,
  0x2019: readPalette,
  0x2022: readSlice,
  0x2023: readTileset,
};

export function parseAseprite(bytes: Uint8Array): AsepriteDocument {
  const body = new Cursor(bytes);
  const header = new Cursor(body.bytes(HEADER_SIZE)).skip(6);
  const [frameCount, width, height] = [header.uint16(), header.uint16(), header.uint16()];
  const [bits, flags, defaultDuration] = [header.uint16(), header.uint32(), header.uint16()];
  if (![8, 16, 32].includes(bits)) throw damaged(`it has ${bits} bits for each pixel`);
  if (!(frameCount * width * height)) {
    throw damaged(`it has ${frameCount} frames of ${width} × ${height}`);
  }
  const file: AsepriteDocument = {
    width,
    height,
    bytesPerPixel: bits / 8,
    transparentIndex: header.skip(8).uint8(),
    composesGroups: !!(flags & HEADER.composesGroups),
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  const reading: Reading = {
    file,
    frame: { duration: 0, palette: new Int32Array(256), cels: new Map() },
    hasLayerOpacity: !!(flags & HEADER.hasLayerOpacity),
    hasNewPalette: false,
    owners: [],
  };

  while (file.frames.length < frameCount) {
    const block = body.block();
    if (block.uint16() !== FRAME_MAGIC) throw damaged(`frame ${file.frames.length + 1} is missing`);
    const oldChunkCount = block.uint16();
    const duration = block.uint16() || defaultDuration || 100;
    reading.frame = { duration, palette: reading.frame.palette, cels: new Map() };
    readChunks(block, block.skip(2).uint32() || oldChunkCount, reading);
    file.frames.push(reading.frame);
  }
  return file;
}

function readChunks(block: Cursor, count: number, reading: Reading): void {
  for (let index = 0; index < count; index++) {
    const chunk = block.block();
    const type = chunk.uint16();
    if (type === USER_DATA) {
      const owner = reading.owners.shift();
      if (owner && chunk.uint32() & 1) owner.data = chunk.string();
    } else {
      reading.owners = [];
      CHUNKS[type]?.(chunk, reading);
    }
  }
}

function readLayer(chunk: Cursor, { file, hasLayerOpacity }: Reading): void {
  const [flags, type, depth] = [chunk.uint16(), chunk.uint16(), chunk.uint16()];
  const [blendMode, opacity] = [chunk.skip(4).uint16(), chunk.uint8()];
  const name = chunk.skip(3).string();
  if (!BLEND_MODES[blendMode]) throw damaged(`layer "${name}" has the blend mode ${blendMode}`);
  if (depth > MAX_GROUP_DEPTH) throw new Error(`its groups are over ${MAX_GROUP_DEPTH} deep`);

  let group = file.layers.at(-1);
  let below: Layer | undefined;
  while (group && group.depth >= depth) [below, group] = [group, group.group];
  const isBackground = !!(flags & LAYER.background);
  const isVisible = !!(flags & LAYER.visible) && !(flags & LAYER.reference);
  file.layers.push({
    name,
    group,
    depth,
    order: file.composesGroups ? (below?.order ?? -1) + 1 : file.layers.length,
    isShown: isVisible && (group?.isShown ?? true),
    isBackground,
    blendMode,
    opacity: hasLayerOpacity && !isBackground ? opacity : 255,
    tileset: type === TILEMAP_LAYER ? chunk.uint32() : undefined,
  });
}

function readCel(chunk: Cursor, { file, frame }: Reading): void {
  const layer = file.layers[chunk.uint16()];
  const where = `a cel in frame ${file.frames.length + 1}`;
  if (!layer) throw damaged(`${where} has no layer`);
  if (!layer.isShown) return;
  const [x, y, opacity] = [chunk.int16(), chunk.int16(), chunk.uint8()];
  const [type, zIndex] = [chunk.uint16(), chunk.int16()];
  chunk.skip(5);

  let content: Grid | undefined;
  if (type === CEL_TYPE.linked) {
    content = file.frames[chunk.uint16()]?.cels.get(layer)?.content;
    if (!content) throw damaged(`${where} is linked to nothing`);
  } else {
    if (type > CEL_TYPE.tilemap) throw damaged(`${where} is of the unknown type ${type}`);
    const [width, height] = [chunk.uint16(), chunk.uint16()];
    let tiles: Grid['tiles'];
    if (type === CEL_TYPE.tilemap) {
      const tileset = file.tilesets.get(layer.tileset!);
      if (!tileset || chunk.uint16() !== 32) throw damaged(`${where} has no tiles`);
      const [idMask, flipX, flipY] = [chunk.int32(), chunk.int32(), chunk.int32()];
      tiles = { tileset, idMask, flipX, flipY, transpose: chunk.int32() };
      chunk.skip(10);
    }
    content = { width, height, tiles, bytes: chunk.bytes(), isPacked: type !== CEL_TYPE.raw };
  }
  frame.cels.set(layer, { x, y, opacity, zIndex, content });
}

function readTileset(chunk: Cursor, { file }: Reading): void {
  const [id, flags, count] = [chunk.uint32(), chunk.uint32(), chunk.uint32()];
  const [width, height] = [chunk.uint16(), chunk.uint16()];
  const name = chunk.skip(16).string();
  if (!(width * height)) throw damaged(`tileset "${name}" has tiles of ${width} × ${height}`);
  if (flags & TILESET.isExternal) chunk.skip(8);
  const bytes = flags & TILESET.hasTiles ? chunk.bytes(chunk.uint32()) : undefined;
  const strip = bytes && { width, height: height * count, bytes, isPacked: true };
  file.tilesets.set(id, { name, width, height, strip });
}

function readPalette(chunk: Cursor, reading: Reading): void {
  reading.hasNewPalette = true;
  // A copy, since earlier frames keep their colors. It ignores entries past 255, as pixels do.
  const palette = (reading.frame.palette = reading.frame.palette.slice());
  const [first, last] = [chunk.skip(4).uint32(), chunk.uint32()];
  chunk.skip(8);
  for (let index = first; index <= last; index++) {
    const hasName = chunk.uint16() & 1;
    palette[index] = chunk.int32();
    if (hasName) chunk.string();
  }
}

function readOldPalette(chunk: Cursor, reading: Reading, widen: (level: number) => number): void {
  if (reading.hasNewPalette) return;
  const palette = (reading.frame.palette = reading.frame.palette.slice());
  const level = (): number => widen(chunk.uint8());
  for (let packets = chunk.uint16(), index = 0; packets > 0; packets--) {
    index += chunk.uint8();
    for (let colors = chunk.uint8() || 256; colors > 0; colors--) {
      palette[index++] = level() | (level() << 8) | (level() << 16) | (255 << 24);
    }
  }
}

function readTags(chunk: Cursor, { file, owners }: Reading): void {
  const count = chunk.uint16();
  file.tags = chunk.skip(8).list(count, () => ({
    from: chunk.uint16(),
    to: chunk.uint16(),
    direction: DIRECTIONS[chunk.uint8()],
    repeat: chunk.uint16(),
    name: chunk.skip(10).string(),
  }));
  owners.push(...file.tags);
}

function readSlice(chunk: Cursor, { file, owners }: Reading): void {
  const [count, flags] = [chunk.uint32(), chunk.uint32()];
  const name = chunk.skip(4).string();
  const point = (): object => ({ x: chunk.int32(), y: chunk.int32() });
  const rect = (): object => ({ ...point(), w: chunk.uint32(), h: chunk.uint32() });
  const keys = chunk.list(count, () => ({
    frame: chunk.uint32(),
    bounds: rect(),
    ...(flags & SLICE.hasCenter && { center: rect() }),
    ...(flags & SLICE.hasPivot && { pivot: point() }),
  }));
  file.slices.push({ name, keys });
  owners.push(file.slices.at(-1)!);
}
