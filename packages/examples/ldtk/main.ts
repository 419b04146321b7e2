import { Engine } from 'waggle-engine';
import { VIEW, setUp } from './game.js';

const canvas = document.querySelector('canvas')!;
await setUp(new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true }));
