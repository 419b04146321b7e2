import js from '@eslint/js';
import typescript from '@typescript-eslint/eslint-plugin';
import { stateInFields } from './scripts/state-in-fields.js';

const unportable = ['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot'].map((property) => ({
  object: 'Math',
  property,
  message: "It differs between browsers: use Math.sqrt or the engine's sin, cos and atan2.",
}));

export default [
  { ignores: ['dist/'] },
  js.configs.recommended,
  ...typescript.configs['flat/recommended'],
  {
    languageOptions: {
      globals: { Buffer: 'readonly', URL: 'readonly', console: 'readonly', process: 'readonly' },
    },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    // These keep tests and replays exact. A game that needs neither can drop them.
    files: ['src/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use engine.random, which has a seed.' },
        ...unportable,
      ],
    },
  },
  // This keeps the game fit to rewind, as the timeline does.
  { files: ['src/**'], ...stateInFields },
];
