import type { Resource } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { Door } from '../../core/state/seams.js';
import { Handlers } from '../../core/support/handlers.js';
import type { Session } from './session.js';

/** For the tools: the session that is running, and a call just before each one sets its game up. */
export const Sessions: Resource<{ current?: Session | undefined; begins: Handlers<Session> }> = {
  name: 'Sessions',
  create: () => notState({ begins: new Handlers<Session>() }),
};

/** One player cannot turn a match back, by `restoreState` or by the timeline. */
export const MatchDoor: Resource<Door> = {
  name: 'MatchDoor',
  create: () => new Door('an online match has gone on'),
};
