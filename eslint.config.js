// ESLint 10 does not look for .eslintrc.cjs by itself. The rules are there.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.cjs';
import { stateInFields } from './scripts/new-game/template/scripts/state-in-fields.js';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

const GAMES = [
  'packages/{demo-treasure-hunter,starter}/src/**/*.ts',
  'packages/examples/**/*.ts',
  'scripts/new-game/*/src/**/*.ts',
];

export default [
  // Here a .tsx file is a Tiled tileset.
  { ignores: ['**/dist/', '**/*.tsx'] },
  ...compat.config(rules),
  { files: GAMES, ignores: ['**/test/**'], ...stateInFields },
];
