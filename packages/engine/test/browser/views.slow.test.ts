import { describe } from 'vitest';
import { testComposites } from '../views/composite-pictures.js';
import { testLighting } from '../views/lighting-pictures.js';
import { useTinyGames } from '../views/open-tiny.js';
import { testViewports } from '../views/viewport-pictures.js';

describe.each(['Firefox', 'WebKit'] as const)('in %s', (name) => {
  const open = useTinyGames(name);

  testViewports(open);
  testComposites(open);
  testLighting(open);
});
