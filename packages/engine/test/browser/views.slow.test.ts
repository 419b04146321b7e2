import { describe } from 'vitest';
import { testComposites } from '../drawing/views/composite-pictures.js';
import { testLighting } from '../drawing/views/lighting-pictures.js';
import { useTinyGames } from '../drawing/views/open-tiny.js';
import { testStrips } from '../drawing/strips/strip-pictures.js';
import { testViewports } from '../drawing/views/viewport-pictures.js';

describe.each(['Firefox', 'WebKit'] as const)('in %s', (name) => {
  const open = useTinyGames(name);

  testViewports(open);
  testComposites(open);
  testLighting(open, 240);
  testStrips(open);
});
