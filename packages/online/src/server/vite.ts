import type { IncomingMessage, Server } from 'node:http';
import express from 'express';
import type { Plugin } from 'vite';
import { ROOMS_PATH } from '../protocol.js';
import { hostRooms } from './host.js';
import { readOptions, type RoomOptions } from './options.js';
import { roomRoutes } from './routes.js';

/** A Vite plugin that serves rooms on the port of `vite dev`, with `isDevelopment` on. */
export function serveRooms(options: RoomOptions = {}): Plugin {
  let hosting: Promise<() => Promise<void>> | undefined;
  return {
    name: 'waggle-rooms',
    apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',

    configureServer({ httpServer, middlewares, config }) {
      const settings = readOptions({ isDevelopment: true, ...options });
      const routes = express().use(config.base, roomRoutes(settings, 0));
      const filter = ({ url = '' }: IncomingMessage): boolean =>
        url.startsWith(`${config.base}${ROOMS_PATH}/`);
      // When Vite restarts, it configures the new server before it closes the old one.
      httpServer?.once('listening', () => {
        hosting = hostRooms(httpServer as Server, settings, { filter });
      });
      middlewares.use((request, response, next) => {
        if (request.method !== 'POST' || !filter(request)) return next();
        hosting?.then(() => routes(request, response), next);
      });
    },

    async closeBundle() {
      const closing = hosting;
      hosting = undefined;
      await (
        await closing
      )?.();
    },
  };
}
