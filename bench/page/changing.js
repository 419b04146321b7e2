// Scenes whose shapes and words change in every frame, as plain data for each engine.
import { HEIGHT, TINTS, WIDTH, noise } from './world.js';

export const MAX_RADIUS = 12;

/** A circle whose radius swings between 3 and `MAX_RADIUS`. */
class Pulse {
  constructor(i) {
    this.x = Math.floor(noise(i, 0) * WIDTH);
    this.y = Math.floor(noise(i, 1) * HEIGHT);
    this.color = TINTS[i % TINTS.length];
    this.radius = 3 + noise(i, 2) * (MAX_RADIUS - 3);
    this.growth = 0.05 + noise(i, 3) * 0.2;
  }

  grow() {
    this.radius += this.growth;
    if (this.radius < 3 || this.radius > MAX_RADIUS) this.growth = -this.growth;
    return this.radius;
  }
}

export const createPulses = (count) => Array.from({ length: count }, (_, i) => new Pulse(i));

/** Numbers in 16 columns, each with its left end and its baseline. Their rows overlap. */
export function createNumbers(count) {
  return Array.from({ length: count }, (_, i) => ({
    x: (i % 16) * 50,
    baseline: 14 + Math.floor((Math.floor(i / 16) * (HEIGHT - 14) * 16) / count),
    text: String(i),
  }));
}

/** Returns a function that gives the next tenth of `labels` a number that was not shown lately. */
export function changeTenth(labels, setText) {
  let changes = 0;
  return () => {
    for (let i = 0; i < labels.length / 10; i++, changes++) {
      setText(labels[changes % labels.length], String((changes * 7919) % 99_991));
    }
  };
}

export const OUTLINE = { width: 2, color: '#800000' };
const DAMAGE_STEPS = 40;

/** A number that rises and fades, and then starts again as another. */
class Damage {
  constructor(i) {
    this.x = Math.floor(noise(i, 0) * (WIDTH - 40));
    this.ground = 60 + Math.floor(noise(i, 1) * (HEIGHT - 60));
    this.steps = i * 37;
    this.rise();
  }

  rise() {
    const age = ++this.steps % DAMAGE_STEPS;
    this.baseline = this.ground - age;
    this.alpha = 1 - age / DAMAGE_STEPS;
    if (!age || !this.text) this.text = `-${this.steps % 499}`;
  }
}

export const createDamage = (count) => Array.from({ length: count }, (_, i) => new Damage(i));
