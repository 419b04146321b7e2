import { defineConfig } from 'vite';
import { waggle } from 'waggle-engine/vite';

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  // Live editing, the timeline and the inspector, under `npm run dev`.
  plugins: [waggle()],
  // A test may play for minutes of game time, which takes a slow machine more than Vitest's 5 s.
  test: { testTimeout: 60_000 },
});
