// Puts rooms on an HTTP server, which is Vite's while developing. Colyseus's matchmaker belongs to
// the process, so a process has one host at a time.

import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isCode } from '../protocol.js';
import type { Cluster } from './cluster.js';
import { MatchRoom, type Shared } from './match-room.js';
import type { Settings } from './options.js';
import { ROOM_NAME } from './routes.js';

/** Bytes in a frame: the relay's limits in characters, at UTF-8's three bytes for each. */
const MAX_FRAME = 8 * 1024;
const MAX_FRAME_WITH_STATE = 12_000_000;

export interface HostOptions {
  /** One that has been joined already. */
  cluster?: Cluster | undefined;
  /** Picks the sockets that are for rooms, on a server that has others. */
  filter?: (request: IncomingMessage) => boolean;
}

/** Returns the function that ends every match, and leaves the HTTP server open. */
export async function hostRooms(
  server: Server,
  settings: Settings,
  { cluster, filter = () => true }: HostOptions,
): Promise<() => Promise<void>> {
  if (!cluster) await matchMaker.setup();

  const shared: Shared = { settings, cluster, openers: new Map() };
  // As a function, because Colyseus copies the options for each room.
  matchMaker
    .defineRoomType(ROOM_NAME, MatchRoom, { shared: () => shared } as never)
    .filterBy(['queue']);
  await matchMaker.accept();

  const maxPayload = settings.isDevelopment ? MAX_FRAME_WITH_STATE : MAX_FRAME;
  const transport = new WebSocketTransport({ noServer: true, maxPayload, pingMaxRetries: 5 });
  transport.attachToServer(server, { filter: (request) => filter(request) && admit(request) });

  return async () => {
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    matchMaker.presence.shutdown();
    await matchMaker.driver.shutdown();
  };
}

/** Drops a socket whose path does not end in a code: some such paths make Colyseus throw. */
function admit({ url = '', socket }: IncomingMessage): boolean {
  const isForRoom = isCode(/^\/[^?#]*\/(\w+)\?/.exec(url)?.[1] ?? '');
  if (!isForRoom) socket.destroy();
  return isForRoom;
}
