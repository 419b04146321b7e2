import {
  Engine,
  RectangleShape,
  Sprite,
  Text,
  loadImage,
  notState,
  usesWebgl,
} from 'waggle-engine';
import { chooseRenderer } from '../choose-renderer.js';

const SPEED = 120; // pixels a second

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 640,
  height: 480,
  fit: 'contain',
  // A dense screen would have up to nine times as many pixels to fill.
  maxPixelRatio: 1,
  pixelArt: true,
  background: '#3f7d5a',
  renderer: chooseRenderer(),
});
const image = await loadImage(new URL('./bee.png', import.meta.url));
const { random, stage, hud } = engine;
// What was asked for is not always what the device gives.
const { name, batch, most } = usesWebgl(engine)
  ? { name: 'WebGL', batch: 10_000, most: 300_000 }
  : { name: 'Canvas 2D', batch: 1000, most: 50_000 };

class Bee extends Sprite {
  speedX = random.float(-SPEED, SPEED);
  speedY = random.float(-SPEED, SPEED);

  override update(dt: number): void {
    this.x += this.speedX * dt;
    this.y += this.speedY * dt;
    if (this.x < 0 || this.x > engine.width - this.width) this.speedX *= -1;
    if (this.y < 0 || this.y > engine.height - this.height) this.speedY *= -1;
    this.flipX = this.speedX < 0;
  }
}

function addBees(count: number): void {
  const room = most - stage.children.length;
  for (let i = 0; i < Math.min(count, room); i++) {
    const x = random.float(0, engine.width - image.width);
    const y = random.float(0, engine.height - image.height);
    stage.add(new Bee(image, { x, y }));
  }
}

function removeBees(): void {
  for (const bee of stage.children.slice(-batch)) bee.destroy();
}

hud.add(new RectangleShape({ width: engine.width, height: 44, fill: '#14161f' }));
const label = hud.add(new Text('', { x: 12, y: 9, font: 'bold 22px sans-serif' }));
const frames = notState({ counted: 0, perSecond: 0 });

addBees(1000);
engine.start({
  update(_dt, input) {
    const { pointer } = input;
    const isOnRight = pointer.x > engine.width / 2;
    if (input.wasPressed('ArrowRight') || (pointer.wasPressed() && isOnRight)) addBees(batch);
    if (input.wasPressed('ArrowLeft') || (pointer.wasPressed() && !isOnRight)) removeBees();
    label.text = `${name}: ${stage.children.length} bees, ${frames.perSecond || '…'} frames a second`;
  },
});

// Steps always come at the same rate, so it is the pictures that are counted.
engine.on('afterdraw', () => frames.counted++);
setInterval(() => {
  frames.perSecond = frames.counted;
  frames.counted = 0;
}, 1000);
