import { defineConfig } from 'vite';
import { waggle } from 'waggle-engine/vite';

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  // Live editing, the timeline and the inspector, under `npm run dev`.
  plugins: [waggle()],
});
