/** Under 2³⁰, which V8 holds without wrapping it. */
const MAX_HASH = 0x1fffffff;
/** That of the Fowler–Noll–Vo hash. */
const PRIME = 0x1000193;
/** Numbers that differ by less than one over this may have the same hash. */
const PRECISION = 65_536;
const MAX_KNOWN_STRINGS = 16_384;

/** All that decides how a stamp looks. One key is filled anew for each look-up. */
export class StampKey {
  /** The pixels of the stamp to one of the space that it is drawn in. */
  scaleX = 1;
  scaleY = 1;
  /** CSS colors. With both, the fill lies over the stroke. */
  fill: string | undefined;
  stroke: string | undefined;
  lineWidth = 0;
  lineJoin: CanvasLineJoin = 'miter';
  /** Without one, the stamp shows `path`. */
  text: string | undefined;
  x = 0;
  y = 0;
  font = '';
  direction: CanvasDirection = 'inherit';
  /** Each call's name and then its values. Only the first `pathLength` count. */
  path: unknown[] = [];
  pathLength = 0;

  equals(other: StampKey): boolean {
    let same = 0;
    while (same < this.pathLength && this.path[same] === other.path[same]) same++;
    return (
      same === this.pathLength &&
      same === other.pathLength &&
      this.scaleX === other.scaleX &&
      this.scaleY === other.scaleY &&
      this.fill === other.fill &&
      this.stroke === other.stroke &&
      this.lineWidth === other.lineWidth &&
      this.lineJoin === other.lineJoin &&
      this.text === other.text &&
      this.x === other.x &&
      this.y === other.y &&
      this.font === other.font &&
      this.direction === other.direction
    );
  }

  copy(): StampKey {
    return Object.assign(new StampKey(), this, { path: this.path.slice(0, this.pathLength) });
  }
}

/** The hashes of strings. A map finds one in less time than it takes to read its letters. */
export type KnownStrings = Map<string, number>;

/** Equal keys have the same. */
export function hashOf(key: StampKey, known: KnownStrings): number {
  let hash =
    ((key.scaleX + key.scaleY * 3 + key.lineWidth * 5 + key.x * 7 + key.y) * PRECISION) | 0;
  for (let i = 0; i < key.pathLength; i++) {
    const value = key.path[i];
    if (typeof value === 'number') hash = Math.imul(hash ^ (value * PRECISION), PRIME);
  }
  // A font's size shows in `y`.
  const colors = hashOfString(key.fill, known) + hashOfString(key.stroke, known);
  return (hash + colors + hashOfString(key.text, known)) & MAX_HASH;
}

function hashOfString(text: string | undefined, known: KnownStrings): number {
  let hash = text ? known.get(text) : 0;
  if (hash !== undefined) return hash;
  hash = 0;
  for (const letter of text!) hash = Math.imul(hash ^ letter.codePointAt(0)!, PRIME) & MAX_HASH;
  if (known.size === MAX_KNOWN_STRINGS) known.clear();
  known.set(text!, hash);
  return hash;
}
