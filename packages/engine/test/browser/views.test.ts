import { testComposites } from '../drawing/views/composite-pictures.js';
import { testLighting } from '../drawing/views/lighting-pictures.js';
import { useTinyGames } from '../drawing/views/open-tiny.js';
import { testStrips } from '../drawing/strips/strip-pictures.js';
import { testViewports } from '../drawing/views/viewport-pictures.js';

// `views.slow.test.ts` runs the same in the other browsers.
const open = useTinyGames('Chromium');

testViewports(open);
testComposites(open);
testLighting(open);
testStrips(open);
