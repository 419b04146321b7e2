import {
  Column,
  Dialog,
  findEntityByName,
  notState,
  whenFinal,
  type MatchError,
  type SceneScope,
} from 'waggle-engine';
import type { Game } from '../game.js';
import type { Address, Rooms } from '../outside.js';
import { playOnline } from './online.js';
import { button, shareLink } from './widgets.js';

/** The words for the usual failures. A rarer one is told in the server's own. */
const EXCUSES = { full: 'full', closed: 'noRoom', lost: 'unreachable' } as const;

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
    if (rooms) forgetRoom();
    lobby.destroy();
  });

  /** After a failure the room stays in the address, so that a reload tries it again. */
  async function meet(rooms: Rooms, code?: string): Promise<void> {
    const waited = notState<Address>({});
    try {
      const room = await (code ? rooms.find(code) : rooms.create());
      if (lobby.destroyed) return;
      const address = { seed, room: room.code };
      page?.remember(address);
      const onWaiting = (): void => {
        waited.room = room.code;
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
      if (lobby.destroyed) return;
      const { reason, message } = error as MatchError;
      // A phone cuts the line while its owner sends the link from another app.
      if (reason === 'lost' && waited.room) return meet(rooms, waited.room);
      const excuse = EXCUSES[reason as keyof typeof EXCUSES];
      lobby.message = excuse ? words.get(excuse) : message;
      invitation.destroyChildren();
    }
  }

  if (rooms) whenFinal(engine, () => void meet(rooms, code));
}
