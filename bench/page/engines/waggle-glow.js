// Trails, and torches among pillars.
import { CollisionWorld, Engine, Entity, Light, Lighting, Trail, webgl } from 'waggle-engine';
import { BACKGROUND, HEIGHT, WIDTH, addCanvas, noise } from '../world.js';

const TRAIL_STEPS = 15;

function createGame(gpu) {
  const renderer = gpu ? webgl({ force: true }) : undefined;
  const engine = new Engine(addCanvas(), { background: BACKGROUND, renderer });
  const frame = () => {
    engine.step();
    engine.render();
  };
  return { engine, frame };
}

/** Each arm turns about a place of its own. */
function addArms(engine, count) {
  return Array.from({ length: count }, (_, i) => {
    const arm = new Entity({ x: noise(i, 0) * WIDTH, y: noise(i, 1) * HEIGHT, rotation: i });
    arm.update = () => (arm.rotation += 0.15);
    return engine.stage.add(arm);
  });
}

/** What a game would write by hand: a stroke for each piece, though their ends overlap. */
function strokeTrail(ctx, { x, y, rotation }) {
  ctx.strokeStyle = '#fff';
  for (let i = 0; i < TRAIL_STEPS; i++) {
    ctx.globalAlpha = 1 - i / TRAIL_STEPS;
    ctx.lineWidth = 8 * ctx.globalAlpha;
    ctx.beginPath();
    for (let end = i; end < i + 2; end++) {
      const angle = rotation - end * 0.15;
      ctx.lineTo(x + Math.cos(angle) * 40, y + Math.sin(angle) * 40);
    }
    ctx.stroke();
  }
}

export function trails({ count, byHand, gpu }) {
  const { engine, frame } = createGame(gpu);
  const arms = addArms(engine, count);
  const draw = (ctx) => arms.forEach((arm) => strokeTrail(ctx, arm));
  if (byHand) engine.stage.add(new Entity({ draw }));
  else for (const arm of arms) arm.add(new Trail({ x: 40, life: TRAIL_STEPS / 60 }));
  return frame;
}

export function torches({ count, faceDepth, softness, gpu }) {
  const { engine, frame } = createGame(gpu);
  const world = new CollisionWorld();
  for (let y = 0; y < HEIGHT; y += 64) {
    for (let x = 0; x < WIDTH; x += 64) world.add({ x, y, width: 16, height: 16 });
  }
  for (const arm of addArms(engine, count)) arm.add(new Light({ x: 4, radius: 120, softness }));
  engine.stage.add(new Lighting({ world, ambient: '#223', faceDepth }));
  return frame;
}
