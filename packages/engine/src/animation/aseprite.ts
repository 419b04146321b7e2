import { loadAtlas, type Atlas, type LinkedLoadOptions } from '../assets/index.js';
import { loadError } from '../assets/seams.js';
import { check } from '../support/check.js';
import type { Clip } from './clip.js';

/** An atlas with Aseprite's animations. */
export interface AsepriteSheet extends Atlas {
  /** One for each tag. A file with no tags has one, named 'default', of all its frames. */
  readonly clips: Readonly<Record<string, Clip>>;
}

interface Tag {
  name: string;
  from: number;
  to: number;
  direction?: string;
  /** Aseprite writes it as a string, and leaves it out for "for ever". */
  repeat?: string | number;
}

interface Export {
  frames: Record<string, { duration?: number }>;
  meta?: { frameTags?: Tag[] };
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** Loads the JSON of Aseprite's Export Sprite Sheet, as a hash or an array, and its image. */
export async function loadAseprite(
  url: string | URL,
  options?: LinkedLoadOptions,
): Promise<AsepriteSheet> {
  const atlas = await loadAtlas(url, options);
  try {
    return { ...atlas, clips: readClips(atlas) };
  } catch (cause) {
    throw loadError(url, cause);
  }
}

function readClips(atlas: Atlas): Record<string, Clip> {
  const { frames: entries, meta } = atlas.data as Export;
  check(entries && atlas.names.length, '"frames"', 'a list of 1 or more', entries);
  const frames = atlas.names.map(atlas.frame);
  const times = Object.values(entries).map(({ duration = 100 }, index) => {
    const isValid = Number.isFinite(duration) && duration >= 1;
    check(isValid, `"duration" of frame ${index}`, '1 or more milliseconds', duration);
    return duration / 1000;
  });
  const last = frames.length - 1;
  const tags = meta?.frameTags ?? [];
  check(Array.isArray(tags), '"meta.frameTags"', 'an array', tags);

  const clips = new Map<string, Clip>();
  for (const tag of tags.length ? tags : [{ name: 'default', from: 0, to: last }]) {
    const { name, from, to, direction = 'forward', repeat = 0 }: Tag = { ...tag };
    check(typeof name === 'string', "A tag's name", 'a string', name);
    const of = `of tag "${name}"`;
    const checkIndex = (index: number, field: string, min: number): void => {
      const expected = `from ${min} to ${last} (export every frame, empty ones too)`;
      check(
        Number.isInteger(index) && index >= min && index <= last,
        `"${field}" ${of}`,
        expected,
        index,
      );
    };
    checkIndex(from, 'from', 0);
    checkIndex(to, 'to', from);
    check(
      DIRECTIONS.includes(direction),
      `"direction" ${of}`,
      `one of ${DIRECTIONS.join(', ')}`,
      direction,
    );
    check(/^\d+$/.test(String(repeat)), `"repeat" ${of}`, 'a whole number', repeat);

    const cut = <T>(all: T[]): T[] =>
      direction.endsWith('reverse') ? all.slice(from, to + 1).reverse() : all.slice(from, to + 1);
    // Aseprite lets tags share a name.
    let unique = name;
    for (let copy = 2; clips.has(unique); copy++) unique = `${name} ${copy}`;
    clips.set(unique, {
      frames: cut(frames),
      frameTime: cut(times),
      mode: direction.startsWith('pingpong') ? 'pingPong' : 'loop',
      passes: Number(repeat) || Infinity,
    });
  }
  return Object.fromEntries(clips);
}
