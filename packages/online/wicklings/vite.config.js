import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  publicDir: '../../examples/public/wicklings',
  resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
});
