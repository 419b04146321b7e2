import { Engine, addWorldEffects, bloom, usesWebgl } from 'waggle-engine';
import { chooseRenderer } from '../choose-renderer.js';
import { VIEW, setUpGame } from './game.js';

const engine = new Engine(document.querySelector('canvas')!, {
  ...VIEW,
  fit: 'expand',
  maxPixelRatio: 2,
  background: '#0d0f1e',
  renderer: chooseRenderer(),
});
// Canvas 2D would leave the effect out, with a warning.
if (usesWebgl(engine)) addWorldEffects(engine, [bloom({ threshold: 0.65, strength: 1.6 })]);
await setUpGame(engine);
