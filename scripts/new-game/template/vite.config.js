import { defineConfig } from 'vite';
import { waggle } from 'waggle-engine/vite';
import { offline } from './scripts/offline.js';

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  plugins: [
    // Live editing, the timeline and the inspector, under `npm run dev`.
    waggle(),
    // How the game looks once a player installs it. Its `name` defaults to the package's.
    offline({
      theme_color: '#14161f',
      background_color: '#14161f',
      icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
    }),
  ],
  // A test may play for minutes of game time, which takes a slow machine more than Vitest's 5 s.
  test: { testTimeout: 60_000 },
});
