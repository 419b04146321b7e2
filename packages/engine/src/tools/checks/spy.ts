import { findGameCaller } from '../../time/replay/seams.js';

/** A stack trace is slow. After this many of one member, only a sample of its uses is traced. */
const MAX_TRACES = 200;
const SAMPLE_INTERVAL = 97;

/** What must not be used now, and how many of the engine's own calls may lie between it and the game. */
export interface Rule {
  applies(): boolean;
  depth: number;
  report(place: string): void;
}

/** Watches the reads of one member. Returns a function that puts it back. */
export function spy(object: object, key: string, rule: Rule): () => void {
  // A recorder keeps a getter on the view until the first read, which makes it a plain field again.
  const value: unknown = Reflect.get(object, key);
  const own = Object.getOwnPropertyDescriptor(object, key);
  const above: object = own ? { [key]: value } : Object.getPrototypeOf(object);
  const receiver = own ? above : object;
  let reads = 0;
  Object.defineProperty(object, key, {
    configurable: true,
    enumerable: !!own,
    get() {
      const isTraced = rule.applies() && (++reads <= MAX_TRACES || reads % SAMPLE_INTERVAL === 0);
      const place = isTraced && findGameCaller(rule.depth);
      if (place) rule.report(place);
      return Reflect.get(above, key, receiver);
    },
    set: (next) => Reflect.set(above, key, next, receiver),
  });
  return () => {
    if (own) Object.defineProperty(object, key, { ...own, value: Reflect.get(above, key) });
    else Reflect.deleteProperty(object, key);
  };
}
