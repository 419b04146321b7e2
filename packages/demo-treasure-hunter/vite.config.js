import { defaultClientConditions, defineConfig } from 'vite';
// A new game gets the template's configuration instead, which imports 'waggle-engine/vite'.
import { waggle } from '../engine/src/tools/vite/index.ts';

export default defineConfig({
  // Relative URLs, so that the build runs from any folder of any site.
  base: './',
  // Use the engine's source instead of its build, so that an edit there shows at once.
  resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
  plugins: [waggle()],
});
