import { defaultClientConditions, defineConfig } from 'vite';

// For this repository's tests. A new game gets the one in scripts/new-game/online instead.
export default defineConfig({
  resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
});
