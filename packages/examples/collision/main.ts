import { CollisionWorld, Engine, keepState, sin } from 'waggle-engine';
import type { ColliderOptions, Rect } from 'waggle-engine';

const SPEED = 220; // pixels a second
const JUMP_SPEED = 620;
const GRAVITY = 1600; // pixels a second, each second

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 640,
  height: 480,
  fit: 'contain',
  background: '#1f2330',
});
engine.enableJoystick();

type Thing = Rect & { color: string };
const world = new CollisionWorld<Thing>();

function add(color: string, box: Rect, options?: ColliderOptions<Thing>): Thing {
  return world.add({ ...box, color }, options);
}

for (const y of [0, 464]) add('#4b536b', { x: 0, y, width: 640, height: 16 });
for (const x of [0, 624]) add('#4b536b', { x, y: 0, width: 16, height: 480 });
add('#4b536b', { x: 280, y: 400, width: 80, height: 64 });
for (const y of [370, 270, 170]) {
  add('#6fcf97', { x: 60, y, width: 130, height: 6 }, { oneWay: true });
  add('#ffc83d', { x: 118, y: y - 40, width: 14, height: 14 }, { trigger: true });
}
const lift = add('#56a8f5', { x: 430, y: 260, width: 110, height: 14 }, { platform: true });
const ball = add('#f2777a', { x: 300, y: 60, width: 14, height: 14 }, { response: 'bounce' });
const hero = add('#eef0f6', { x: 220, y: 420, width: 22, height: 32 });

const ballSpeed = keepState(engine, { x: 170, y: 130 });
const state = keepState(engine, { fallSpeed: 0, time: 0 });

engine.start({
  update(dt, input) {
    state.time += dt;
    // Platforms go first, so that their riders start from where they were carried.
    world.move(lift, 430 + 60 * sin(state.time / 2) - lift.x, 260 + 120 * sin(state.time) - lift.y);

    for (const { type, normal } of world.move(ball, ballSpeed.x * dt, ballSpeed.y * dt)) {
      if (type !== 'bounce') continue;
      if (normal.x * ballSpeed.x < 0) ballSpeed.x *= -1;
      if (normal.y * ballSpeed.y < 0) ballSpeed.y *= -1;
    }

    if (input.isPressed('ArrowUp') && world.touching(hero, 'bottom')) state.fallSpeed = -JUMP_SPEED;
    state.fallSpeed += GRAVITY * dt;
    const run = Number(input.isPressed('ArrowRight')) - Number(input.isPressed('ArrowLeft'));
    const dropThrough = input.isPressed('ArrowDown');
    for (const contact of world.move(hero, run * SPEED * dt, state.fallSpeed * dt, {
      dropThrough,
    })) {
      if (contact.type === 'trigger') world.remove(contact.other);
      else if (contact.normal.y * state.fallSpeed < 0) state.fallSpeed = 0;
    }
  },
  draw(ctx) {
    for (const { x, y, width, height, color } of world.boxes()) {
      ctx.fillStyle = color;
      ctx.fillRect(x, y, width, height);
    }
  },
});
