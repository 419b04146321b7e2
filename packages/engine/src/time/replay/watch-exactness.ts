// Reports the calls that make a game's replays inexact. For the length of each step, it puts its own
// functions in the place of those that differ from run to run or from browser to browser.

import type { Engine } from '../../core/index.js';
import { engineResource, hook, isStepping } from '../../core/seams.js';
import { onAbort } from '../../core/support/on-abort.js';
import { isDecorating } from './decoration.js';

// prettier-ignore
const UNPORTABLE_MATH = [
  'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh',
  'atanh', 'pow', 'exp', 'expm1', 'log', 'log1p', 'log2', 'log10', 'cbrt', 'hypot',
];
/** A stack trace is slow. After this many of one function, only a sample of its calls is traced. */
const MAX_TRACES = 500;
/** A prime, so that the sample does not keep meeting the same line of a loop. */
const SAMPLE_INTERVAL = 97;

type Callable = (...values: unknown[]) => unknown;

interface Suspect {
  owner: 'Math' | 'Date' | 'performance';
  name: string;
  advice: string;
}

/** Given a sentence, and an error whose stack leads to the call. */
export type ExactnessReport = (message: string, call: Error) => void;

const Watch = /* @__PURE__ */ engineResource('ExactnessWatch', () => ({ isOn: false }));

/**
 * From now on, reports each line of the game that calls `Math.random`, a clock or an unportable
 * `Math` function inside a step, once. Returns a function that ends this. While an engine
 * is watched, a second call does nothing.
 */
export function watchExactness(
  engine: Engine,
  report: ExactnessReport = (message) => console.warn(message),
): () => void {
  const watch = engine.resource(Watch);
  if (watch.isOn) return () => {};
  watch.isOn = true;

  const reported = new Set<string>();
  const spies = listSuspects().map(({ owner, name, advice }) => {
    let calls = 0;
    return new Spy(globalThis[owner], name, () => {
      // A step that throws has no 'afterstep'.
      if (!isStepping(engine)) return leave();
      if (isDecorating()) return;
      if (++calls > MAX_TRACES && calls % SAMPLE_INTERVAL) return;
      const call = new Error(`${owner}.${name} was called here`);
      const place = findCaller(call, owner !== 'Math');
      if (!place || reported.has(name + place)) return;
      reported.add(name + place);
      const message =
        `${owner}.${name} was called inside a step, at ${place}, so a replay may differ. ` +
        `${advice} If it only changes the picture, wrap it in asDecoration(() => …).`;
      report(message, call);
    });
  });
  const enter = (): void => spies.forEach((spy) => spy.enter());
  const leave = (): void => spies.forEach((spy) => spy.leave());
  const unhooks = [hook(engine, 'startGameCode', enter), hook(engine, 'endGameCode', leave)];
  const stop = (): void => {
    if (!unhooks.length) return;
    stopWaiting();
    watch.isOn = false;
    leave();
    for (const unhook of unhooks.splice(0)) unhook();
  };
  const stopWaiting = onAbort(engine.signal, stop);
  return stop;
}

function listSuspects(): Suspect[] {
  const useTime = 'Use dt, engine.time or a timer.';
  const usePortable = "Use arithmetic, Math.sqrt, or the engine's sin, cos, atan2 and magnitude.";
  return [
    { owner: 'Math', name: 'random', advice: 'Use engine.random.' },
    { owner: 'Date', name: 'now', advice: useTime },
    { owner: 'performance', name: 'now', advice: useTime },
    ...UNPORTABLE_MATH.map((name): Suspect => ({ owner: 'Math', name, advice: usePortable })),
  ];
}

/** Stands in for one method between `enter` and `leave`. */
class Spy {
  readonly #owner: Record<string, Callable>;
  readonly #name: string;
  readonly #standIn: Callable;
  #original: Callable | undefined;
  #isIn = false;

  constructor(owner: object, name: string, onCall: () => void) {
    this.#owner = owner as Record<string, Callable>;
    this.#name = name;
    this.#standIn = (...values) => {
      onCall();
      return this.#original!.apply(owner, values);
    };
  }

  enter(): void {
    if (this.#isIn) return;
    this.#isIn = true;
    this.#original = this.#owner[this.#name];
    this.#owner[this.#name] = this.#standIn;
  }

  leave(): void {
    if (this.#owner[this.#name] !== this.#standIn) return;
    this.#isIn = false;
    this.#owner[this.#name] = this.#original!;
  }
}

/**
 * The game's file and line that called the caller of this, through at most `depth` of the engine's
 * own calls. Undefined inside `asDecoration`.
 */
export function findGameCaller(depth: number): string | undefined {
  if (isDecorating()) return undefined;
  // V8 would keep only ten calls.
  const traces = Error as { stackTraceLimit?: number };
  const limit = traces.stackTraceLimit;
  traces.stackTraceLimit = depth + 10;
  const call = new Error();
  traces.stackTraceLimit = limit;
  return findCaller(call, true, depth);
}

/** The game's file and line that made the call. Undefined if the call was not the game's. */
function findCaller({ stack = '' }: Error, isClock: boolean, depth = 0): string | undefined {
  // V8 writes "at name (file:1:2)" or "at file:1:2", and other browsers "name@file:1:2".
  const frames = [...stack.matchAll(/(?:at (?:.*? \()?|@)(.+?)(?:\?[^:]*)?:(\d+):\d+\)?$/gm)];
  const ownFile = frames[0]?.[1] ?? '';
  const engineRoot = ownFile.replace(/time[\\/]replay[\\/]watch-exactness\.\w+$/, '');
  const isEngine = (file: string): boolean => file.startsWith(engineRoot);
  const isLibrary = (file: string): boolean => /node_modules|^node:/.test(file);

  // The first two frames are the spy's own.
  const callers = frames.slice(2);
  const direct = callers.slice(0, depth + 1).find(([, file]) => !isEngine(file!))?.[1];
  // The engine's own calls only draw. A library's use of a clock is most often a log or a test tool.
  if (!direct || (isClock && isLibrary(direct))) return undefined;
  const caller = callers.find(([, file]) => !isLibrary(file!) && !isEngine(file!));
  return caller && `${caller[1]}:${caller[2]}`;
}
