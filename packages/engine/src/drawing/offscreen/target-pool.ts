// Targets for pictures that are drawn anew in every frame. Each is borrowed, drawn on, shown and
// given back at once, so a hundred cards of one size need one target between them.

import type { Engine } from '../../core/index.js';
import type { Size } from '../../core/geometry/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import type { Renderer } from '../../core/graphics/index.js';
import { createTarget } from './target.js';
import type { Target } from '../../core/graphics/seams.js';

/** 64 MiB. Past it, idle targets go at once, those that were used longest ago first. */
const MAX_PIXELS = 16 * 1024 * 1024;
/** A target that has been idle for this many frames goes. */
const MAX_IDLE_FRAMES = 120;

interface Entry extends Size {
  readonly target: Target;
  isLent: boolean;
  lastFrame: number;
}

export class TargetPool {
  /** Counts the frames that are drawn while the pool holds anything. */
  #frame = 0;
  #entries: Entry[] = [];
  #pixels = 0;
  #stopWatching: (() => void) | undefined;

  /** A target of at least `size`. Give it back in a `finally`. */
  borrow(renderer: Renderer, size: Readonly<Size>): Target {
    const width = roundUp(size.width);
    const height = roundUp(size.height);
    let found: Entry | undefined;
    for (let i = 0; i < this.#entries.length && !found; i++) {
      const entry = this.#entries[i]!;
      if (!entry.isLent && entry.width === width && entry.height === height) found = entry;
    }
    found ??= this.#add(renderer, { width, height });
    found.isLent = true;
    found.lastFrame = this.#frame;
    return found.target;
  }

  giveBack(target: Target): void {
    for (let i = 0; i < this.#entries.length; i++) {
      if (this.#entries[i]!.target === target) this.#entries[i]!.isLent = false;
    }
  }

  /** Has idle targets released as `engine` draws on, and all of them when it is destroyed. */
  watch(engine: Engine): void {
    this.#stopWatching ??= this.#listenTo(engine);
  }

  #listenTo(engine: Engine): () => void {
    const stops = [
      engine.on('beforedraw', () => this.#age()),
      onAbort(engine.signal, () => [...this.#entries].forEach((entry) => this.#drop(entry))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  #add(renderer: Renderer, size: Size): Entry {
    this.#pixels += size.width * size.height;
    const idle = this.#entries.filter(({ isLent }) => !isLent);
    for (const entry of idle.sort((a, b) => a.lastFrame - b.lastFrame)) {
      if (this.#pixels > MAX_PIXELS) this.#drop(entry);
    }
    const entry = { ...size, target: createTarget(renderer, size), isLent: false, lastFrame: 0 };
    this.#entries.push(entry);
    return entry;
  }

  #age(): void {
    const oldest = ++this.#frame - MAX_IDLE_FRAMES;
    for (let i = this.#entries.length - 1; i >= 0; i--) {
      if (this.#entries[i]!.lastFrame < oldest) this.#drop(this.#entries[i]!);
    }
    if (this.#entries.length) return;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #drop(entry: Entry): void {
    entry.target.release();
    this.#pixels -= entry.width * entry.height;
    this.#entries = this.#entries.filter((other) => other !== entry);
  }
}

/** The pool of a renderer and its passes. A lost context leaves the old one to empty itself. */
export function targetsOf(renderer: Renderer, engine: Engine | null): TargetPool {
  const pool = renderer.pictures.get(TargetPool, createPool);
  if (engine) pool.watch(engine);
  return pool;
}

/** A side that the pool lends exactly, in steps so coarse that a few targets serve every size. */
export function coarseSide(side: number): number {
  return side > 512
    ? Math.ceil(side / 256) * 256
    : 1 << (32 - Math.clz32((Math.ceil(side) - 1) | 31));
}

function createPool(): TargetPool {
  return new TargetPool();
}

/** Sizes come in steps, so that a picture that grows or moves keeps its target for a while. */
function roundUp(side: number): number {
  const step = side > 256 ? 64 : 32;
  return Math.ceil(side / step) * step;
}
