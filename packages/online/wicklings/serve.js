// Builds Wicklings, and serves it with its rooms: `npm run wicklings`. With WAGGLE_HOST=0.0.0.0,
// a phone on the same network can join.
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { runSource } from '../../../scripts/run-source.js';

const root = import.meta.dirname;
await build({ root, logLevel: 'error' });
await runSource(join(root, '../src/server/index.ts'), async ({ startServer }) => {
  const server = await startServer({ players: 2, site: join(root, 'dist') });
  console.log(`Play at ${server.url}`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  await server.close();
});
