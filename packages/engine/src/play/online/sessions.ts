import type { Resource } from '../../core/index.js';
import { Door } from '../../core/state/seams.js';
import { Handlers } from '../../core/support/handlers.js';
import type { Session } from './session.js';

/** An engine's live matches. It is a door, since one player cannot turn a match back. */
class SessionDoor extends Door {
  /** For the tools: the session that is running, and a call just before each one sets its game up. */
  current: Session | undefined;
  readonly begins = new Handlers<Session>();
}

export const Sessions: Resource<SessionDoor> = {
  name: 'Sessions',
  create: () => new SessionDoor('an online match has gone on'),
};
