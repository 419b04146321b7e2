import type { Engine, Resource } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { describe } from '../../core/support/check.js';
import type { Session } from '../../play/online/seams.js';
import { compareSnapshots, takeSnapshot } from '../../time/replay/seams.js';
import type { Snapshot, StateVisitor } from '../../time/replay/seams.js';

/** The states of so many checks are kept, which is over three seconds. */
const STATES_KEPT = 10;
/** Characters. A room takes no larger state. */
const MAX_STATE = 3_900_000;

/** The first field that differed in each match's desync, once it has been found. */
export const Differences: Resource<WeakMap<Session, string>> = {
  name: 'Differences',
  create: () => notState(new WeakMap()),
};

/**
 * After a desync the players swap the fields behind its checksum, and each names the first that
 * differs. Call the result in each step that is compared.
 */
export function nameDesyncs(engine: Engine, session: Session): () => void {
  const { link, sum } = session;
  const differences = engine.resource(Differences);
  const states = new Map<number, Snapshot>();
  const others: Snapshot[] = [];
  let isWanted = false;

  const compare = (): void => {
    const step = session.desyncStep;
    const own = step !== null && states.get(step);
    if (!own || differences.has(session)) return;
    if (isWanted && JSON.stringify([...own]).length < MAX_STATE)
      link.send(['state', step, [...own]]);
    isWanted = false;
    const difference = others.splice(0).flatMap((other) => compareSnapshots(other, own) ?? [])[0];
    if (!difference) return;
    const { path, field, recorded, replayed } = difference;
    const text = `First, ${path}.${field} is ${describe(replayed)} here, and ${describe(recorded)} for another player.`;
    differences.set(session, text);
    console.warn(`The players' games differ by step ${step}. ${text}`);
  };
  const walk = (_engine: Engine, visitor: StateVisitor): void => {
    const stateWalk = sum.newWalk(visitor);
    // In one order everywhere, whichever a guess has made first.
    const byName = [...sum.resources].sort(([a], [b]) => (a.name < b.name ? -1 : 1));
    for (const [{ name }, { value }] of byName) stateWalk.holder('data', name, value);
    sum.walk(stateWalk);
  };

  link.news.add((news) => {
    if (news[0] === 'desync') isWanted = news[2];
    else if (news[0] === 'state' && isSnapshot(news[2])) others.push(new Map(news[2]));
    else return;
    compare();
  });
  return () => {
    if (session.step > (session.desyncStep ?? Infinity)) return;
    states.set(session.step, takeSnapshot(engine, { walk }));
    if (states.size > STATES_KEPT) states.delete(states.keys().next().value!);
    compare();
  };
}

function isSnapshot(fields: unknown): fields is [string, never][] {
  return (
    Array.isArray(fields) &&
    fields.every((it) => typeof it?.[0] === 'string' && Object(it[1]) === it[1])
  );
}
