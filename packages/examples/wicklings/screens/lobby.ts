import {
  Column,
  Dialog,
  MatchError,
  findEntityByName,
  whenFinal,
  type SceneScope,
} from 'waggle-engine';
import type { Game } from '../game.js';
import type { Rooms } from '../outside.js';
import { playOnline } from './online.js';
import { button, shareLink } from './widgets.js';

/** Opens a room and waits for a friend, or with a `code`, enters theirs. */
export function openLobby(scope: SceneScope, game: Game, code?: string): void {
  const { engine, words, outside, seed } = game;
  const { rooms, page } = outside;
  if (findEntityByName(engine.world, 'lobby')) return;
  const message = words.get(rooms ? 'connecting' : 'noServer');
  const lobby = scope.hud.add(new Dialog(words.get('lobby'), { message, textAlign: 'center' }));
  const invitation = lobby.add(new Column());
  lobby.add(button(words.get('back'), () => lobby.close()));
  const wait = new AbortController();
  const forgetRoom = (): void => page?.remember({});
  lobby.on('close', () => {
    wait.abort();
    lobby.destroy();
  });

  async function meet(rooms: Rooms): Promise<void> {
    try {
      const room = await (code ? rooms.find(code) : rooms.create());
      const address = { seed, room: room.code };
      page?.remember(address);
      const onWaiting = (): void => {
        lobby.message = words.get('invite');
        if (invitation.children.length) return;
        for (const part of shareLink(game, words.get('copy'), address)) invitation.add(part);
      };
      const match = await playOnline(game, room, {
        seed,
        hands: 'whole',
        onWaiting,
        signal: wait.signal,
      });
      match.onEnd(forgetRoom);
    } catch (error) {
      forgetRoom();
      if (lobby.destroyed) return;
      const isFull = error instanceof MatchError && error.reason === 'full';
      lobby.message = words.get(isFull ? 'full' : code ? 'noRoom' : 'unreachable');
      invitation.destroyChildren();
    }
  }

  if (rooms) whenFinal(engine, () => void meet(rooms));
}
