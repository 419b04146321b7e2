import { Dialog, findEntityByName, joinMatch } from 'waggle-engine';
import type { Match, MatchOptions, Phrase, Room } from 'waggle-engine';
import { createControls, type Hands } from '../controls.js';
import type { Game } from '../game.js';
import { Run } from '../rules/run.js';
import { RED } from '../style.js';
import { showRun } from './show-run.js';
import { button, caption, pin } from './widgets.js';

interface Options extends Pick<MatchOptions, 'onWaiting' | 'signal'> {
  seed: string;
  hands: Hands;
}

/** Takes a seat in the room, and shows the run once both players are there. */
export async function playOnline(game: Game, room: Room, options: Options): Promise<Match> {
  const { engine, words } = game;
  const { seed, hands, ...waiting } = options;
  const controls = createControls(engine, hands);
  const match = await joinMatch(engine, room, {
    ...waiting,
    actions: controls,
    // So the room turns away one whose link names another dungeon.
    build: seed,
    setUp(scope, match) {
      const run = scope.stage.add(new Run(game.assets, seed));
      match.onJoin((player) => run.join(player.seat, player));
      match.onLeave((player) => run.leave(player.seat));
      match.onMessage((player, name, data) => run.order(player.seat, name, data));
    },
  });

  const run = findEntityByName(engine.world, 'run') as Run;
  showRun(match.local, {
    game,
    run,
    seats: [{ index: match.me!, hands, controls }],
    isOnline: true,
    order: (_seat, name, data) => match.send(name, data),
    isSettled: () => run.phaseStep <= match.confirmedStep,
  });
  const { hud } = match.local;
  const notice = hud.add(pin(caption(game, '', { color: RED, name: 'notice' }), 0.5, 1));
  notice.update = () => void (notice.text = troubleOf(game, match));
  match.onEnd(({ reason }) => {
    if (reason === 'left') return;
    const options = { message: words.get('ended'), dismissible: false };
    hud.add(new Dialog(words.get('lobby'), options)).add(button(words.get('quit'), game.quit));
  });
  return match;
}

function troubleOf({ words }: Game, match: Match): Phrase | '' {
  if (match.ended) return '';
  if (!match.isConnected) return words.get('reconnecting');
  if (match.desyncStep !== null) return words.get('desync');
  return match.players.length === 1 ? words.get('partnerLeft') : '';
}
