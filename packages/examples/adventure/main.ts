import { Engine, webgl } from 'waggle-engine';
import { VIEW, setUp } from './set-up.js';

// WebGL where it is fast, and else Canvas 2D. `?renderer=canvas` or `?renderer=webgl` insists on one.
const choice = new URLSearchParams(location.search).get('renderer');
const renderer = choice === 'canvas' ? undefined : webgl({ force: choice === 'webgl' });

const canvas = document.querySelector('canvas')!;
await setUp(new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true, renderer }));
