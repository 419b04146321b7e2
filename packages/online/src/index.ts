// A page's three ways into a room on the server. Each gives what `joinMatch` takes.

import { OnlineRoom, Refusal, reserve } from './online-room.js';
import { CODE_LENGTH, ROOMS_PATH, isCode } from './protocol.js';

export type { OnlineRoom };

/** Where the rooms are. */
export interface ServerAddress {
  /** The server's URL. Default: the folder that the page came from. */
  server?: string | URL;
}

/** Opens a room that only those with its `code` or `link` can enter. */
export function createRoom(options: ServerAddress = {}): Promise<OnlineRoom> {
  return enter('new', options);
}

/** Finds a room by its code, in any case and with any spaces or punctuation, or by its link. */
export async function findRoom(code: string, options: ServerAddress = {}): Promise<OnlineRoom> {
  const typed = /[?&]room=([^&#]*)/.exec(code)?.[1] ?? code;
  // A chat may take the full stop or bracket after a link for a part of it.
  const plain = typed.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
  if (isCode(plain)) return enter(plain, options);
  const message = `That is not a room's code, which has ${CODE_LENGTH} consonants and digits.`;
  throw new Refusal('closed', message);
}

/** Enters a room in which strangers with the same `build` wait, or opens one for the next to find. */
export function quickMatch(options: ServerAddress & { build?: string } = {}): Promise<OnlineRoom> {
  return enter(`quick?${new URLSearchParams({ build: options.build ?? '' })}`, options);
}

async function enter(request: string, { server }: ServerAddress): Promise<OnlineRoom> {
  const rooms = new URL(server ?? '.', globalThis.location?.href);
  rooms.pathname = rooms.pathname.replace(/\/?$/, `/${ROOMS_PATH}/`);
  return new OnlineRoom(rooms, await reserve(new URL(request, rooms)));
}
