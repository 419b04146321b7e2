import { Engine } from 'waggle-engine';
import { chooseRenderer } from '../choose-renderer.js';
import { VIEW, setUp } from './set-up.js';

const canvas = document.querySelector('canvas')!;
const renderer = chooseRenderer();
await setUp(new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true, renderer }));
