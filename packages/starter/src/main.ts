import { Engine, enableDebug } from 'waggle-engine';
import { VIEW, setUpGame } from './game.js';

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { ...VIEW, fit: 'contain', background: '#1f2330' });
// Keeps the run when you save a file, and adds the timeline. The build leaves it out.
if (import.meta.env.DEV) enableDebug(engine, { rewind: true });
await setUpGame(engine);
