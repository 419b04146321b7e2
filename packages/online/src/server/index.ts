export type { RoomOptions } from './options.js';
export { startServer, type GameServer, type ServerOptions } from './start-server.js';
export { serveRooms } from './vite.js';
