import { Engine } from 'waggle-engine';
import { VIEW, setUp } from './game.js';

const canvas = document.querySelector('canvas')!;
await setUp(new Engine(canvas, { ...VIEW, fit: 'contain', background: '#1f2330' }));
