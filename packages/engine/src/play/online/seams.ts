// What the tools need of a match. None of it is public.

export type { Session } from './session.js';
export { Sessions } from './sessions.js';
