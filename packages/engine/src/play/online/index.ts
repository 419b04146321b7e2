export { joinMatch } from './join-match.js';
export { MatchError, type Match } from './match.js';
export type { MatchOptions, MatchRules } from './options.js';
export type { Player } from './player.js';
export { Relay, type RelayOptions } from './relay.js';
export { replayMatch } from './replay-match.js';
export type { EndReason, Line, Room } from './wire.js';
