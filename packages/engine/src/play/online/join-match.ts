import type { Engine } from '../../core/index.js';
import { check, checkPositive } from '../../core/support/check.js';
import { onAbort } from '../../core/support/on-abort.js';
import { layoutOf } from '../controls/seams.js';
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
    checkRules(engine, settings);
    const { name = '', build = '', spectate = false, window = 0.4, rejoinTime = 30 } = options;
    check(room?.connect, 'The room', 'an object with a connect method', room);
    check(window >= 0 && window <= 1, '`window`', 'from 0 to 1 second', window);
    check(isText(build, MAX_BUILD), '`build`', `at most ${MAX_BUILD} characters`, build);
    checkPositive(rejoinTime, '`rejoinTime`');

    const { actions } = layoutOf(settings.actions);
    // An emoji or an accented letter is kept whole, or not at all.
    const nameEnd = new Intl.Segmenter().segment(name).containing(MAX_NAME)?.index;
    const greeting = { build, actions, name: name.slice(0, nameEnd), spectates: spectate };
    const link = new Link(engine, room, greeting, rejoinTime);
    let match: Session | undefined;
    link.news.add((news) => {
      if (news[0] === 'waiting') options.onWaiting?.(news[1], news[2]);
      else if (news[0] === 'desync') match!.tellDesync(news[1]);
      else if (news[0] === 'begin') {
        try {
          match ??= new Session(engine, link, settings, window);
          resolve(match as Match as Match<Action, Axis>);
        } catch (error) {
          reject(error);
          link.leave();
        }
      } else if (news[0] === 'end') {
        for (const stop of stops) stop();
        const cause = new MatchError(news[1], news[2]);
        reject(cause);
        match?.tellEnd(cause);
      }
    });
    const signals = [engine.signal, options.signal];
    const stops = signals.map((signal) => onAbort(signal, () => link.leave()));
    if (signals.some((signal) => signal?.aborted)) link.leave();
    else link.connect();
  });
}
