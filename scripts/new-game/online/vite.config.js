import { defineConfig } from 'vite';
import { waggle } from 'waggle-engine/vite';
import { serveRooms } from 'waggle-online/server';
import { ROOMS } from './rooms.js';

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  plugins: [
    // The developer's tools, under `npm run dev`.
    waggle(),
    // The rooms, on the same port. Try `roundTrip: 0.2` to play as distant friends would.
    serveRooms({ ...ROOMS, roundTrip: 0 }),
  ],
  // A test may play for minutes of game time, which takes a slow machine more than Vitest's 5 s.
  test: { testTimeout: 60_000 },
});
