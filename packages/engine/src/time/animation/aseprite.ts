import type { Atlas, LinkedLoadOptions } from '../../files/assets/index.js';
import { asepriteReader, createAtlas, loadFile } from '../../files/assets/seams.js';
import { readAtlas, readFrame, type PackedFrame } from '../../files/assets/seams.js';
import { check } from '../../core/support/check.js';
import { uniqueNames } from '../../core/support/unique-names.js';
import { readSlices, type AsepriteSlice } from './aseprite-slices.js';
import { findTagStarts, type TagRange } from './aseprite-tags.js';
import type { Clip } from './clip.js';

/** An atlas with Aseprite's animations. */
export interface AsepriteSheet extends Atlas {
  /** One for each tag. A file with no tags has one, named 'default', of all its frames. */
  readonly clips: Readonly<Record<string, Clip>>;
  /** A slice as it is in one of the file's frames (default 0), or `undefined` where it is absent. */
  slice(name: string, frameIndex?: number): AsepriteSlice | undefined;
}

interface Tag extends TagRange {
  direction: string;
  /** Aseprite writes it as a string, and leaves it out for "for ever". */
  repeat: string | number;
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Loads an `.aseprite` file, or the JSON of Export Sprite Sheet (hash or array) and its image. */
export function loadAseprite(
  url: string | URL,
  options?: LinkedLoadOptions,
): Promise<AsepriteSheet> {
  return loadFile(url, options, async (blob, from) => {
    const reader = await asepriteReader(blob, from, options?.signal);
    if (!reader) {
      const { atlas, packed } = await readAtlas(blob, from, options);
      const names = packed.map(({ name }) => name);
      return createSheet(atlas, packed, (tags) => findTagStarts(names, tags));
    }
    const { data, images } = await reader.readSheet(blob, options?.signal);
    const packed = data.frames.map((entry, index) => {
      const name = entry.filename;
      return { name, entry, frame: readFrame(name, entry, images[index]!) };
    });
    return createSheet(createAtlas(packed, data), packed, (tags) => tags.map((tag) => tag.from));
  });
}

function createSheet(
  atlas: Atlas,
  packed: readonly PackedFrame[],
  findStarts: (tags: readonly TagRange[]) => number[],
): AsepriteSheet {
  check(packed.length, '"frames"', 'a list of 1 or more', packed);
  const tags = readTags(atlas.data);
  const starts = findStarts(tags);
  if (!tags.length) tags.push(readTag({ name: 'default', from: 0, to: packed.length - 1 }));
  // Aseprite lets tags share a name.
  const clips = uniqueNames(tags.map(({ name }) => name)).map((name, index) => [
    name,
    createClip(tags[index]!, starts[index] ?? 0, packed),
  ]);
  const frames = packed.map(({ frame }) => frame);
  return { ...atlas, clips: Object.fromEntries(clips), slice: readSlices(atlas.data, frames) };
}

function readTags(data: unknown): Tag[] {
  const tags = (data as { meta?: { frameTags?: unknown } }).meta?.frameTags ?? [];
  check(Array.isArray(tags), '"meta.frameTags"', 'an array', tags);
  return tags.map(readTag);
}

function readTag(tag: Partial<Tag>): Tag {
  const { name, from, to, direction = 'forward', repeat = 0 } = { ...tag } as Tag;
  check(typeof name === 'string', "A tag's name", 'a string', name);
  const of = `of tag "${name}"`;
  check(Number.isInteger(from) && from >= 0, `"from" ${of}`, 'a whole number, 0 or more', from);
  check(Number.isInteger(to) && to >= from, `"to" ${of}`, `a whole number, ${from} or more`, to);
  const choices = `one of ${DIRECTIONS.join(', ')}`;
  check(DIRECTIONS.includes(direction), `"direction" ${of}`, choices, direction);
  check(/^\d+$/.test(String(repeat)), `"repeat" ${of}`, 'a whole number', repeat);
  return { name, from, to, direction, repeat };
}

/** `start` is the index in `packed` of the tag's first frame. */
function createClip(tag: Tag, start: number, packed: readonly PackedFrame[]): Clip {
  const { name, from, to, direction, repeat } = tag;
  const end = start + to - from + 1;
  const expected = `from 0 to ${packed.length - 1} (export every frame, empty ones too)`;
  check(end <= packed.length, `"to" of tag "${name}"`, expected, to);
  const own = packed.slice(start, end);
  if (direction.endsWith('reverse')) own.reverse();
  return {
    frames: own.map(({ frame }) => frame),
    frameTime: own.map(secondsOf),
    mode: direction.startsWith('pingpong') ? 'pingPong' : 'loop',
    passes: Number(repeat) || Infinity,
  };
}

function secondsOf({ name, entry }: PackedFrame): number {
  const { duration = 100 } = entry as { duration?: number };
  const isValid = Number.isFinite(duration) && duration >= 1;
  check(isValid, `"duration" of frame "${name}"`, '1 or more milliseconds', duration);
  return duration / 1000;
}
