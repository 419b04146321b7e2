// What the tools need of a match. None of it is public.

export { Sessions, type Session } from './session.js';
