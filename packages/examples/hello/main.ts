import { Engine, keepInside, keepState } from 'waggle-engine';

const SPEED = 240; // pixels a second

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 640,
  height: 480,
  fit: 'contain',
  background: '#1f2330',
});
engine.enableJoystick();

const room = { x: 0, y: 0, width: engine.width, height: engine.height };
const hero = keepState(engine, { x: 300, y: 220, width: 40, height: 40 });

engine.start({
  update(dt, input) {
    if (input.isPressed('ArrowLeft')) hero.x -= SPEED * dt;
    if (input.isPressed('ArrowRight')) hero.x += SPEED * dt;
    if (input.isPressed('ArrowUp')) hero.y -= SPEED * dt;
    if (input.isPressed('ArrowDown')) hero.y += SPEED * dt;
    keepInside(hero, room);
  },
  draw(ctx) {
    ctx.fillStyle = '#ffc83d';
    ctx.fillRect(hero.x, hero.y, hero.width, hero.height);
  },
});
