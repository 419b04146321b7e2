import { Dialog, findEntityByName, joinMatch, replayMatch } from 'waggle-engine';
import type { Match, MatchOptions, MatchRules, Phrase, Room } from 'waggle-engine';
import { createControls, type Action, type Axis, type Hands } from '../controls.js';
import type { Game } from '../game.js';
import { Run } from '../rules/run.js';
import { RED } from '../style.js';
import { showRun } from './show-run.js';
import type { Seat } from './table.js';
import { button, caption, pin } from './widgets.js';

interface Options extends Pick<MatchOptions, 'onWaiting' | 'signal'> {
  seed: string;
  hands: Hands;
}

/** Takes a seat in the room, and shows the run once both players are there. */
export async function playOnline(game: Game, room: Room, options: Options): Promise<Match> {
  const { seed, hands, ...waiting } = options;
  const rules = createRules(game, seed, hands);
  // With the seed as its build, the room turns away one whose link names another dungeon.
  const match = await joinMatch(game.engine, room, { ...waiting, ...rules, build: seed });
  showMatch(game, match, { index: match.me!, hands, controls: rules.actions });
  return match;
}

/** If the engine is replaying a match in the game's dungeon, shows it from the first seat. */
export function replayOnline(game: Game): boolean {
  const rules = createRules(game, game.seed, 'whole');
  const match = replayMatch(game.engine, rules);
  if (match) showMatch(game, match, { index: 0, hands: 'whole', controls: rules.actions });
  return !!match;
}

function createRules(
  { engine, assets }: Game,
  seed: string,
  hands: Hands,
): MatchRules<Action, Axis> {
  return {
    actions: createControls(engine, hands),
    setUp(scope, match) {
      const run = scope.stage.add(new Run(assets, seed));
      match.onJoin((player) => run.join(player.seat, player));
      match.onLeave((player) => run.leave(player.seat));
      match.onMessage((player, name, data) => run.order(player.seat, name, data));
    },
  };
}

function showMatch(game: Game, match: Match, seat: Seat): void {
  const { engine, words } = game;
  const run = findEntityByName(engine.world, 'run') as Run;
  showRun(match.local, {
    game,
    run,
    seats: [seat],
    isOnline: true,
    order: (_seat, name, data) => match.send(name, data),
    isSettled: () => run.phaseStep <= match.confirmedStep,
  });
  const { hud } = match.local;
  const notice = hud.add(pin(caption(game, '', { color: RED, name: 'notice' }), 0.5, 1));
  match.local.on('afterstep', () => void (notice.text = troubleOf(game, match)));
  match.onEnd(({ reason }) => {
    if (reason === 'left') return;
    const options = { message: words.get('ended'), dismissible: false };
    hud.add(new Dialog(words.get('lobby'), options)).add(button(words.get('quit'), game.quit));
  });
}

function troubleOf({ words }: Game, match: Match): Phrase | '' {
  if (match.ended) return '';
  if (!match.isConnected) return words.get('reconnecting');
  if (match.desyncStep !== null) return words.get('desync');
  return match.players.length === 1 ? words.get('partnerLeft') : '';
}
