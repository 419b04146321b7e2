import { Handlers } from '../../core/support/handlers.js';
import type { ActionLayout } from '../controls/seams.js';
import { Player } from './player.js';
import type { MatchEvent } from './wire.js';

/** A player who has joined or left, or has sent a message. */
export type News = [
  type: 'join' | 'leave' | 'message',
  player: Player,
  name?: string,
  data?: unknown,
];

/** The players of a match, and the shared code that hears of them. It is part of the shared state. */
export class Roster {
  /** In the order of their seats. */
  players: readonly Player[] = [];
  readonly '#listeners' = new Handlers<News>();
  readonly #layout: ActionLayout;
  readonly #onNews: (news: News) => void;

  constructor(layout: ActionLayout, onNews: (news: News) => void) {
    this.#layout = layout;
    this.#onNews = onNews;
  }

  /** Begins a step in which `events` happen. */
  apply(events: readonly MatchEvent[]): void {
    for (const player of this.players) player['#before'] = player['#controls'][0];
    for (const [, seat, ...event] of events) {
      const player = this.players.find((other) => other.seat === seat);
      if (event[0] === 'join' && !player) {
        const joined = new Player(seat, event[1], this.#layout);
        this.players = [...this.players, joined].sort((a, b) => a.seat - b.seat);
        this.#tell(['join', joined]);
      } else if (!player) continue;
      else if (event[0] === 'input') {
        const [, x, y] = (player['#controls'] = event[1]);
        Object.assign(player.aim, { x, y });
      } else if (event[0] === 'message') {
        // The game may change the data, and the step may be run again.
        this.#tell(['message', player, event[1], structuredClone(event[2])]);
      } else if (event[0] === 'leave') {
        this.players = this.players.filter((other) => other !== player);
        player['#controls'] = [0, 0, 0];
        player['#before'] = 0;
        this.#tell(['leave', player]);
      }
    }
  }

  #tell(news: News): void {
    this['#listeners'].call(news);
    this.#onNews(news);
  }
}
