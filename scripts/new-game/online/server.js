// Serves the built game and its rooms. The manual's reference/online.md has the options.
import { join } from 'node:path';
import { startServer } from 'waggle-online/server';
import { ROOMS } from './rooms.js';

const server = await startServer({ ...ROOMS, site: join(import.meta.dirname, 'dist') });
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);
console.log(`Play at ${server.url}`);
