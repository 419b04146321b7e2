import { testComposites } from '../views/composite-pictures.js';
import { testLighting } from '../views/lighting-pictures.js';
import { useTinyGames } from '../views/open-tiny.js';
import { testViewports } from '../views/viewport-pictures.js';

// `views.slow.test.ts` runs the same in the other browsers.
const open = useTinyGames('Chromium');

testViewports(open);
testComposites(open);
testLighting(open);
