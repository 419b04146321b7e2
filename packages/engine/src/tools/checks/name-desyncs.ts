import type { Engine } from '../../core/index.js';
import { describe } from '../../core/support/check.js';
import type { Session } from '../../play/online/seams.js';
import { compareSnapshots, takeSnapshot, type Snapshot } from '../../time/replay/seams.js';

/** The states of so many checks are kept, which is over three seconds. */
const STATES_KEPT = 10;
/** Characters. A room takes no larger state. */
const MAX_STATE = 3_900_000;

/** After a desync the players swap the fields behind its checksum, and each names the first that differs. */
export function nameDesyncs(engine: Engine, session: Session): void {
  const { link, match, checks, sharedWalk } = session;
  if (!link.isDevelopment) return;
  const states = new Map<number, Snapshot>();
  const others: Snapshot[] = [];
  let hasSent = false;

  const compare = (): void => {
    const step = match.desyncStep;
    const own = step !== null && states.get(step);
    if (!own || session.difference) return;
    if (!hasSent && JSON.stringify([...own]).length < MAX_STATE)
      link.send(['state', step, [...own]]);
    hasSent = true;
    const difference = others.splice(0).flatMap((other) => compareSnapshots(other, own) ?? [])[0];
    if (!difference) return;
    const { path, field, recorded, replayed } = difference;
    session.difference = `First, ${path}.${field} is ${describe(replayed)} here, and ${describe(recorded)} for another player.`;
    console.warn(`The players' games differ by step ${step}. ${session.difference}`);
  };

  checks.add((step) => {
    if (match.desyncStep !== null && step > match.desyncStep) return;
    states.set(
      step,
      takeSnapshot(engine, { walk: (_engine, visitor) => sharedWalk.walk(visitor, true) }),
    );
    if (states.size > STATES_KEPT) states.delete(states.keys().next().value!);
    compare();
  });
  link.onDesync = compare;
  link.onState = (_step, fields) => {
    const isState =
      Array.isArray(fields) &&
      fields.every((it) => typeof it?.[0] === 'string' && Object(it[1]) === it[1]);
    if (isState) others.push(new Map(fields));
    compare();
  };
}
