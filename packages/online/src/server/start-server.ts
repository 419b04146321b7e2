// The server for production: the rooms, and the built game beside them.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import type { Cluster } from './cluster.js';
import { hostRooms } from './host.js';
import { readOptions, type RoomOptions } from './options.js';
import { roomRoutes } from './routes.js';

/** The options of `startServer`. Those that differ between machines default to the environment. */
export interface ServerOptions extends RoomOptions {
  /** The folder of the built game, to be served beside the rooms. Default: none. */
  site?: string;
  /** The address to listen on. Default: `WAGGLE_HOST`, or 127.0.0.1, which only this machine reaches. */
  host?: string;
  /** 0 takes a free one. Default: `PORT`, or 2567. */
  port?: number;
  /** How many proxies stand in front, whose `X-Forwarded-For` is believed. Default: `WAGGLE_PROXIES`, or 0. */
  proxies?: number;
  /** The URL of the Redis through which several processes share rooms. Default: `WAGGLE_REDIS`, or none. */
  redis?: string;
  /** With Redis, where players reach this very process, as in `example.com/1`. Default: `WAGGLE_ADDRESS`. */
  publicAddress?: string;
}

/** A server that is listening. */
export interface GameServer {
  /** Where it listens. */
  readonly url: string;
  /** Ends each match, tells its players why, and stops listening. */
  close(): Promise<void>;
}

/** Starts the one server of this process. */
export async function startServer(options: ServerOptions = {}): Promise<GameServer> {
  const { env } = process;
  // An empty host would mean every address.
  const host = options.host || env.WAGGLE_HOST || '127.0.0.1';
  const {
    site,
    port = Number(env.PORT || 2567),
    proxies = Number(env.WAGGLE_PROXIES ?? 0),
  } = options;
  const { redis = env.WAGGLE_REDIS, publicAddress = env.WAGGLE_ADDRESS } = options;
  const settings = readOptions(options);
  if (!Number.isInteger(proxies) || proxies < 0) {
    throw new RangeError(`proxies (WAGGLE_PROXIES) must be a count, but is ${proxies}.`);
  }
  if (redis && (!publicAddress || publicAddress.includes('://'))) {
    throw new Error(
      'With Redis, publicAddress (WAGGLE_ADDRESS) must say where players reach this process, ' +
        `as in "example.com/1", but is ${publicAddress}.`,
    );
  }

  const app = express().disable('x-powered-by');
  if (site) app.use(express.static(site));
  const server = createServer(app).listen(port, host);
  await once(server, 'listening');
  let cluster: Cluster | undefined;
  let closeRooms: () => Promise<void>;
  try {
    if (redis) cluster = await (await import('./cluster.js')).joinCluster(redis, publicAddress!);
    closeRooms = await hostRooms(server, settings, { cluster });
  } catch (error) {
    server.close();
    throw error;
  }
  // The game may be on another site, such as itch.io. No cookie is used, so that gives nothing away.
  app.use((_request, response, next) => {
    response.set('Access-Control-Allow-Origin', '*');
    next();
  });
  app.use(roomRoutes(settings, proxies, cluster));

  const { address, family, port: boundPort } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${boundPort}/`,
    async close() {
      server.close();
      await closeRooms();
      server.closeAllConnections();
    },
  };
}
