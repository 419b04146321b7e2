// Makes a failing run short, by trying simpler lists of moves and keeping each that fails alike.

import { describe } from '../../core/support/check.js';
import type { Move } from './moves.js';
import type { Failure } from './trial.js';

/** Each try sets the game up anew, so their number is what a shrink costs. */
export const MAX_TRIES = 600;

type Moves = readonly Move[];

/** Gives simpler lists, in which the move at `index` is changed. The boldest comes first. */
type Simplifier = (moves: Moves, index: number) => Iterable<Moves>;

/** `run` plays the moves that it is given, for at most that many steps. */
export async function shrink<Found extends Failure>(
  run: (moves: Moves, steps: number) => Promise<Found | null>,
  failure: Found,
  maxTries = MAX_TRIES,
): Promise<Found> {
  const tried = new Set<string>();
  let best = failure;

  async function improves(moves: Moves): Promise<boolean> {
    const key = JSON.stringify(moves);
    if (tried.has(key) || tried.size >= maxTries) return false;
    tried.add(key);
    // The last keys stay down, in case the failure now needs more of them.
    const { steps } = best.recording;
    const rest = { steps, keys: moves.at(-1)?.keys ?? [] };
    const found = await run([...moves, rest], steps);
    if (!found || !isAlike(found.error, best.error)) return false;
    const simpler = { ...found, moves: joinEqual(found.moves) };
    if (!isSimpler(simpler, best)) return false;
    best = simpler;
    return true;
  }

  /** Most of a long run has nothing to do with its end: leaves out halves, then quarters, and so on. */
  async function leaveOutStretches(): Promise<void> {
    for (let size = best.moves.length; size >= 1; size = Math.floor(size / 2)) {
      for (let start = 0; start < best.moves.length;) {
        if (!(await improves(replace(best.moves, start, size)))) start += size;
      }
    }
  }

  async function improvesOnce(candidates: Iterable<Moves>): Promise<boolean> {
    for (const moves of candidates) if (await improves(moves)) return true;
    return false;
  }

  for (let before: Failure | undefined; before !== best;) {
    before = best;
    await leaveOutStretches();
    for (const simplify of [shorten, doLess, doAtOnce, skipAhead]) {
      for (let index = 0; index < best.moves.length;) {
        if (!(await improvesOnce(simplify(best.moves, index)))) index++;
      }
    }
  }
  return best;
}

const shorten: Simplifier = function* (moves, index) {
  const move = moves[index]!;
  for (const share of [0, 0.5, 0.8]) {
    const steps = Math.max(1, Math.floor(move.steps * share));
    if (steps < move.steps) yield replace(moves, index, 1, { ...move, steps });
  }
};

const doLess: Simplifier = function* (moves, index) {
  const move = moves[index]!;
  const { steps, keys, press, text } = move;
  if (press || text) yield replace(moves, index, 1, { steps, keys });
  if (press?.to) yield replace(moves, index, 1, { ...move, press: { ...press, to: undefined } });
  for (const code of keys) {
    yield replace(moves, index, 1, { ...move, keys: keys.filter((other) => other !== code) });
  }
};

/** Walking right and then up becomes walking along the diagonal. */
const doAtOnce: Simplifier = function* (moves, index) {
  const [one, other] = [moves[index]!, moves[index + 1]];
  if (!other || one.press || other.press) return;
  const [shorter, longer] = one.steps < other.steps ? [one, other] : [other, one];
  const both = { steps: shorter.steps, keys: [...new Set([...one.keys, ...other.keys])] };
  const rest = { ...longer, steps: longer.steps - shorter.steps };
  yield replace(moves, index, 2, both, rest);
  yield replace(moves, index, 2, rest, both);
};

/** A walk there and back can go only as a whole: tries stretches that the halving passed over. */
const skipAhead: Simplifier = function* (moves, index) {
  for (let size = Math.min(moves.length - index, 6); size > 1; size--) {
    yield replace(moves, index, size);
  }
};

function replace(moves: Moves, start: number, count: number, ...others: Move[]): Moves {
  return [...moves.slice(0, start), ...others, ...moves.slice(start + count)];
}

/** Joins neighbors that only hold the same keys. */
function joinEqual(moves: Moves): Moves {
  const joined: Move[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    const isSame =
      last && !last.press && !move.press && !move.text && `${last.keys}` === `${move.keys}`;
    if (isSame) joined[joined.length - 1] = { ...last, steps: last.steps + move.steps };
    else joined.push(move);
  }
  return joined;
}

function isSimpler(one: Failure, other: Failure): boolean {
  return (one.recording.steps - other.recording.steps || effortOf(one) - effortOf(other)) < 0;
}

function effortOf({ moves }: Failure): number {
  const efforts = moves.map(({ keys, press, text }) => {
    return 1 + keys.length + [press, press?.to, text].filter(Boolean).length;
  });
  return efforts.reduce((sum, effort) => sum + effort, 0);
}

/** Two errors are of one bug if their messages differ only in numbers, such as a position. */
export function isAlike(error: unknown, other: unknown): boolean {
  return kindOf(error) === kindOf(other);
}

function kindOf(error: unknown): string {
  const { message } = Object(error) as Partial<Error>;
  return String(message ?? describe(error)).replace(/-?\d+(\.\d+)?(e[+-]\d+)?/g, '0');
}
