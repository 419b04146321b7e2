export { Relay, type RelayOptions } from './relay.js';
export type { EndReason, Line, Room } from './wire.js';
