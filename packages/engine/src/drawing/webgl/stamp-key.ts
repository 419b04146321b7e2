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

/** Gives equal keys the same number. */
export class KeyHasher {
  /** A map finds a string in less time than it takes to read its letters. */
  readonly #known = new Map<string | undefined, number>();

  hash(key: StampKey): number {
    const { scaleX, scaleY, lineWidth, x, y, path } = key;
    let hash = ((scaleX * 83 + scaleY * 71 + lineWidth * 59 + x * 7 + y) * PRECISION) | 0;
    for (let i = 0; i < key.pathLength; i++) {
      const value = path[i];
      if (typeof value === 'number') hash = Math.imul(hash ^ (value * PRECISION), PRIME);
    }
    // A font's size shows in `y`.
    return (hash + this.#of(key.text) + this.#of(key.fill) * 2 + this.#of(key.stroke)) & MAX_HASH;
  }

  #of(text: string | undefined): number {
    return text ? (this.#known.get(text) ?? this.#learn(text)) : 0;
  }

  #learn(text: string): number {
    let hash = 0;
    for (let i = 0; i < text.length; i++)
      hash = Math.imul(hash ^ text.charCodeAt(i), PRIME) & MAX_HASH;
    if (this.#known.size === MAX_KNOWN_STRINGS) this.#known.clear();
    this.#known.set(text, hash);
    return hash;
  }
}
