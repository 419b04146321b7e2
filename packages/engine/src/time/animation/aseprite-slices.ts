import type { Rect } from '../../core/geometry/index.js';
import type { Frame } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { uniqueNames } from '../../core/support/unique-names.js';
import { cutFrame } from '../../files/assets/seams.js';

/** A named rectangle of a sprite, such as a hit box or a panel. All measures are in pixels. */
export interface AsepriteSlice extends Readonly<Rect> {
  /** The part of the picture that it covers. */
  readonly frame: Frame;
  /** The middle of a 9-slice, from the slice's top left. */
  readonly center?: Readonly<Rect>;
  /** Its pivot, from the slice's top left. */
  readonly pivot?: { readonly x: number; readonly y: number };
  /** The text in its User Data. */
  readonly data?: string;
}

type Bounds = Record<'x' | 'y' | 'w' | 'h', number>;

/** Each key holds from its frame until the next key's. */
interface SliceEntry {
  name: string;
  data?: string;
  keys: { frame: number; bounds: Bounds; center?: Bounds; pivot?: AsepriteSlice['pivot'] }[];
}

export function readSlices(
  data: unknown,
  frames: readonly Frame[],
): (name: string, frameIndex?: number) => AsepriteSlice | undefined {
  const entries = (data as { meta?: { slices?: SliceEntry[] } }).meta?.slices ?? [];
  const isValid = Array.isArray(entries) && entries.every((entry) => Array.isArray(entry?.keys));
  check(isValid, '"meta.slices"', 'an array of slices with keys', entries);
  const names = uniqueNames(entries.map(({ name }) => String(name)));
  const byName = new Map(names.map((name, index) => [name, entries[index]!]));

  return (name, frameIndex = 0) => {
    const entry = byName.get(name);
    if (!entry) throw unknownName('slice', name, names);
    const whole = frames[frameIndex];
    check(whole, 'frameIndex', `a whole number from 0 to ${frames.length - 1}`, frameIndex);
    const key = entry.keys.findLast(({ frame }) => frame <= frameIndex);
    if (!key?.bounds.w || !key.bounds.h) return undefined;
    const box = toRect(key.bounds);
    const center = key.center && toRect(key.center);
    return { ...box, frame: cutFrame(whole, box), center, pivot: key.pivot, data: entry.data };
  };
}

function toRect({ x, y, w, h }: Bounds): Rect {
  return { x, y, width: w, height: h };
}
