// A cache that gives up its stalest values. That alone would fail a scene that is a little too
// large for it: each value would go just before its next use. So it remembers when a value that
// went was last used, and lets it back in only in place of those that have not been used since.

/** How many of the values that went it remembers so. */
const MAX_GONE = 16_384;

class Entry<Value> {
  value: Value | undefined;
  weight = 0;
  lastUse = Infinity;
  /** Its neighbors in a ring that runs from stale to fresh. A list, so that a use allocates nothing. */
  staler: Entry<Value> = this;
  fresher: Entry<Value> = this;
  readonly forget: (() => void) | undefined;

  constructor(forget?: () => void) {
    this.forget = forget;
  }

  leaveRing(): void {
    this.staler.fresher = this.fresher;
    this.fresher.staler = this.staler;
    this.staler = this.fresher = this;
  }
}

/** Values that were made from an object, each in a `variant` that a string names. */
export class Recent<Value> {
  readonly #limit: number;
  readonly #end: ((value: Value) => void) | undefined;
  readonly #entries = new WeakMap<object, Map<string, Entry<Value>>>();
  /** Where the ring closes: the stalest entry comes after it, and the freshest before. */
  readonly #ring = new Entry<Value>();
  readonly #gone = new Set<Entry<Value>>();
  /** The latest value for which there was no room. It lasts until the next `add`. */
  #passing: Entry<Value> | undefined;
  #weight = 0;
  #uses = 0;

  /** The weights of its values add up to at most `limit`. `end` frees one that goes. */
  constructor(limit: number, end?: (value: Value) => void) {
    this.#limit = limit;
    this.#end = end;
  }

  get(source: object, variant: string): Value | undefined {
    const entry = this.#entries.get(source)?.get(variant);
    if (entry?.value === undefined) return undefined;
    entry.lastUse = this.#uses++;
    if (entry !== this.#passing) this.#freshen(entry);
    return entry.value;
  }

  /** Replaces what `get` gave. It returns `value`, which is good at least until the next call. */
  add(source: object, variant: string, value: Value, weight = 1): Value {
    if (this.#passing) this.#drop(this.#passing);
    const entry = this.#entryFor(source, variant);
    if (entry.value !== undefined) this.#drop(entry);
    this.#gone.delete(entry);
    const ring = this.#ring;
    const room = this.#limit - weight;
    while (room >= 0 && this.#weight > room && ring.fresher.lastUse < entry.lastUse)
      this.#drop(ring.fresher);
    entry.value = value;
    entry.lastUse = this.#uses++;
    if (this.#weight > room) this.#passing = entry;
    else {
      this.#weight += entry.weight = weight;
      this.#freshen(entry);
    }
    return value;
  }

  /** Ends every value. */
  clear(): void {
    if (this.#passing) this.#drop(this.#passing);
    while (this.#ring.fresher !== this.#ring) this.#drop(this.#ring.fresher);
  }

  #entryFor(source: object, variant: string): Entry<Value> {
    const variants = this.#entries.get(source) ?? new Map<string, Entry<Value>>();
    this.#entries.set(source, variants);
    if (!variants.has(variant)) variants.set(variant, new Entry(() => variants.delete(variant)));
    return variants.get(variant)!;
  }

  #freshen(entry: Entry<Value>): void {
    entry.leaveRing();
    entry.staler = this.#ring.staler;
    entry.fresher = this.#ring;
    entry.staler.fresher = this.#ring.staler = entry;
  }

  #drop(entry: Entry<Value>): void {
    this.#end?.(entry.value!);
    if (entry === this.#passing) this.#passing = undefined;
    entry.leaveRing();
    entry.value = undefined;
    this.#weight -= entry.weight;
    entry.weight = 0;
    this.#gone.add(entry);
    for (const oldest of this.#gone) {
      if (this.#gone.size <= MAX_GONE) break;
      this.#gone.delete(oldest);
      oldest.forget!();
    }
  }
}
