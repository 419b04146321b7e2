// A script that is a list. Its position is a few numbers, so unlike a generator it can be rewound.

import { check, checkCallback, checkNotNegative } from '../../core/support/check.js';
import { Task, checkCount, type Owner } from '../../core/tasks/seams.js';
import { ScriptTask, holds, isTasks } from './script-task.js';

/**
 * One item of a sequence: seconds to wait; a function to call, whose result is waited for if it is
 * a task or a list of tasks; a condition to wait for; a list of items; or a block.
 */
export type SequenceItem =
  number | (() => unknown) | { until: () => unknown } | readonly SequenceItem[] | SequenceBlock;

/** A loop or a choice in a sequence. */
export interface SequenceBlock {
  /** Its items, or a function that picks them as each round begins. Rounds count from 0. */
  do: readonly SequenceItem[] | ((round: number) => readonly SequenceItem[]);
  /** The most rounds; Infinity for ever. Default 1, or Infinity with `while`. */
  times?: number;
  /** Asked before each round; false ends the loop. */
  while?: () => unknown;
}

/** How deep blocks may lie in each other. One that picks itself would grow for ever. */
const MAX_DEPTH = 100;
const NO_ITEMS: readonly SequenceItem[] = /* @__PURE__ */ Object.freeze([]);

/** Where a sequence is in one block. */
interface Place {
  readonly block: SequenceBlock;
  items: readonly SequenceItem[];
  next: number;
  rounds: number;
  /** The sequence's count of waits as this round began. */
  waitsBefore: number;
}

class Sequence extends ScriptTask {
  /** From the outermost block to the innermost. */
  private readonly places: Place[] = [];
  private waits = 0;

  constructor(owner: Owner, items: readonly SequenceItem[]) {
    super(owner);
    checkItems(items);
    this.#enter({ do: items });
  }

  protected runToWait(): boolean {
    const { places } = this;
    while (places.length && !this.done) {
      const place = places[places.length - 1]!;
      const isInRound = place.next < place.items.length;
      if (isInRound ? this.#run(place.items[place.next++]!) : this.#beginRound(place)) {
        this.waits++;
        return true;
      }
    }
    return false;
  }

  /** True if there is something to wait for. */
  #run(item: SequenceItem): boolean {
    if (typeof item === 'number') return this.waitFor(item);
    if (typeof item === 'function') {
      const result = item();
      // An empty list may be any function's result, and must not cost a step.
      if (isTasks(result) && [result].flat().length) return this.waitFor(result);
    } else if ('until' in item) return this.waitFor(item.until);
    else this.#enter('do' in item ? item : { do: item });
    return this.paused && this.waitFor(undefined);
  }

  #enter(block: SequenceBlock): void {
    const depth = this.places.push({ block, items: NO_ITEMS, next: 0, rounds: 0, waitsBefore: -1 });
    check(depth <= MAX_DEPTH, 'A sequence', `at most ${MAX_DEPTH} blocks deep`, depth);
  }

  /** Begins the block's next round, or leaves it. True if it has to wait first. */
  #beginRound(place: Place): boolean {
    const { block } = place;
    const times = block.times ?? (block.while ? Infinity : 1);
    // A loop with no end and no wait would keep this step busy for ever.
    if (times === Infinity && place.waitsBefore === this.waits) return this.waitFor(undefined);
    if (place.rounds >= times || (block.while && !holds(block.while))) this.places.pop();
    else {
      place.items = typeof block.do === 'function' ? checkItems(block.do(place.rounds)) : block.do;
      place.next = 0;
      place.rounds++;
      place.waitsBefore = this.waits;
    }
    return false;
  }
}

function checkItems(items: readonly SequenceItem[]): readonly SequenceItem[] {
  check(Array.isArray(items), 'The items of a sequence or a block', 'an array', items);
  for (const item of items) checkItem(item);
  return items;
}

function checkItem(item: SequenceItem): void {
  if (typeof item === 'function') return;
  const name = 'An item of a sequence';
  check(!(item instanceof Task), name, 'started in its turn: write `() => tween(…)`', item);
  if (typeof item === 'number') checkNotNegative(item, 'A wait');
  else if (Array.isArray(item)) checkItems(item);
  else if (Object(item) === item && 'until' in item) checkCallback(item.until, 'until');
  else {
    const block = item as SequenceBlock;
    check(block?.do, name, 'seconds, a function, an array, { until } or { do }', item);
    if (block.times !== undefined) checkCount(block.times, 'times', 0);
    if (block.while !== undefined) checkCallback(block.while, 'while');
    if (typeof block.do !== 'function') checkItems(block.do);
  }
}

/**
 * Runs `items` in order: now, as far as the first wait, and then inside steps. It can be rewound at
 * any point, which a `cutscene` cannot. Cancelling it cancels the tasks that it waits for.
 */
export function sequence(owner: Owner, items: readonly SequenceItem[]): Task {
  return new Sequence(owner, items).start().resume();
}
