// The server in a process of its own. `spawn-server.ts` bundles and starts it.
import { startServer } from '../src/server/index.js';

const server = await startServer(JSON.parse(process.argv[2]!));
process.send!(server.url);
process.once('disconnect', () => process.exit());
