import { Engine, enableDebug } from 'waggle-engine';
import { setUpGame } from './game.js';
import { askToRetry, reportDevice } from './page.js';
import { VIEW } from './rules.js';

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true });
// Keeps the run when you save a file, and adds the timeline. The build leaves it out.
if (import.meta.env.DEV) enableDebug(engine, { rewind: true });
reportDevice(engine);
await setUpGame(engine, undefined, askToRetry);
