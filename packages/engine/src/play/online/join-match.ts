import type { Engine } from '../../core/index.js';
import { check, checkPositive } from '../../core/support/check.js';
import { onAbort } from '../../core/support/on-abort.js';
import { Link } from './link.js';
import { MatchError, type Match } from './match.js';
import { checkRules, type MatchOptions } from './options.js';
import { isText } from './read-message.js';
import { Session } from './session.js';
import { MAX_BUILD, MAX_NAME, type Room } from './wire.js';

/**
 * Takes a seat in `room`, and resolves when the match begins, which ends the running scenes. It
 * rejects with a `MatchError` if the room says no.
 */
export function joinMatch<Action extends string, Axis extends string = never>(
  engine: Engine,
  room: Room,
  options: MatchOptions<Action, Axis>,
): Promise<Match<Action, Axis>> {
  return new Promise((resolve, reject) => {
    const settings = options as unknown as MatchOptions;
    const layout = checkRules(engine, settings);
    const { name = '', build = '', spectate = false, window = 0.4, rejoinTime = 30 } = options;
    check(room?.connect, 'The room', 'a MemoryRoom, or another with a connect method', room);
    check(window >= 0 && window <= 1, '`window`', 'from 0 to 1 second', window);
    check(
      isText(build, MAX_BUILD),
      '`build`',
      `a string of at most ${MAX_BUILD} characters`,
      build,
    );
    checkPositive(rejoinTime, '`rejoinTime`');

    let session: Session | undefined;
    const greeting = {
      build,
      actions: layout.actions,
      name: name.slice(0, MAX_NAME),
      spectates: spectate,
    };
    const link = new Link(engine, room, greeting, rejoinTime, {
      waiting: (names, needed) => options.onWaiting?.(names, needed),
      begin() {
        try {
          session = new Session(engine, link, layout, { ...settings, window });
          resolve(session.match as Match<Action, Axis>);
        } catch (error) {
          reject(error);
          leave();
        }
      },
      desync(step) {
        if (session!.match.tellDesync(step)) return;
        engine.reportError(new Error(`The players' games have come to differ, by step ${step}.`));
      },
      end(reason, message) {
        for (const stop of stops) stop();
        const cause = new MatchError(reason, message);
        if (!session) reject(cause);
        else if (!session.match.tellEnd(cause) && reason !== 'left') engine.reportError(cause);
      },
    });
    const leave = (): void => link.end('left', 'You have left the match.');
    const signals = [engine.signal, options.signal];
    const stops = signals.map((signal) => onAbort(signal, leave));
    if (signals.some((signal) => signal?.aborted)) leave();
    else link.connect();
  });
}
