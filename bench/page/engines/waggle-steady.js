// A game in which nothing is made or destroyed, for the heap profiler. It runs in the engine's own
// loop, and has enough classes of entity that no call in the engine can count on one.
import {
  CircleShape,
  CollisionWorld,
  Engine,
  Entity,
  ParticleEmitter,
  RectangleShape,
  Sprite,
  Text,
  createFrame,
  loadImage,
  tween,
  webgl,
} from 'waggle-engine';
import { drawCalls } from '../draw-calls.js';
import * as world from '../world.js';

const { WIDTH, HEIGHT, SIZE, noise } = world;

class Drifter extends Sprite {
  update(dt) {
    this.x += 40 * dt;
    if (this.x > WIDTH) this.teleport(-SIZE, this.y);
  }
}

class Faller extends Sprite {
  update(dt) {
    this.y += 70 * dt;
    if (this.y > HEIGHT) this.teleport(this.x, -SIZE);
  }
}

class Climber extends Sprite {
  update(dt) {
    this.y -= 25 * dt;
    if (this.y < -SIZE) this.teleport(this.x, HEIGHT);
  }
}

class Pulser extends Sprite {
  update(dt) {
    this.scaleX = this.scaleY = this.scaleX > 1.5 ? 0.5 : this.scaleX + dt;
  }
}

class Fader extends RectangleShape {
  update(dt) {
    this.alpha = this.alpha < 0.1 ? 1 : this.alpha - dt;
  }
}

class Spinner extends Sprite {
  update(dt) {
    this.rotation += dt;
  }
}

class Bouncer extends Sprite {
  constructor(picture, options, solids) {
    super(picture, options);
    this.solids = solids;
    this.speed = { x: 61.5, y: 47.5 };
    solids.add(this, { response: 'bounce' });
  }

  update(dt) {
    const { speed } = this;
    const contacts = this.solids.move(this, speed.x * dt, speed.y * dt);
    for (let i = 0; i < contacts.length; i++) {
      const { normal } = contacts[i];
      if (normal.x * speed.x < 0) speed.x = -speed.x;
      if (normal.y * speed.y < 0) speed.y = -speed.y;
    }
  }
}

async function populate({ stage, hud }) {
  const image = await loadImage('sprite.png');
  const frame = createFrame(await loadImage('atlas.png'), {
    x: SIZE,
    y: 0,
    width: SIZE,
    height: SIZE,
  });
  const somewhere = (i) => ({ x: noise(i, 0) * WIDTH, y: noise(i, 1) * HEIGHT });

  const crowd = stage.add(new Entity());
  const kinds = [Drifter, Faller, Climber, Pulser];
  for (let i = 0; i < 100; i++) crowd.add(new kinds[i % 4](i % 3 ? image : frame, somewhere(i)));
  for (let i = 125; i < 130; i++) stage.add(new Fader({ ...somewhere(i), width: 20, height: 20 }));
  for (let i = 100; i < 105; i++) stage.add(new Spinner(frame, somewhere(i)));
  for (let i = 105; i < 125; i++) {
    const sprite = stage.add(new Sprite(image, somewhere(i)));
    tween(sprite, { x: 400, alpha: 0.3 }, { duration: 1 + noise(i), yoyo: true, repeat: Infinity });
  }

  const solids = new CollisionWorld();
  for (const x of [0, WIDTH - 8])
    solids.add(stage.add(new RectangleShape({ x, width: 8, height: HEIGHT })));
  for (const y of [0, HEIGHT - 8])
    solids.add(stage.add(new RectangleShape({ y, width: WIDTH, height: 8 })));
  for (let i = 0; i < 20; i++)
    stage.add(new Bouncer(frame, { x: 20 + i * 36, y: 20 + noise(i) * 500 }, solids));

  stage.add(new ParticleEmitter({ x: 250, y: 300, rate: 100, looks: ['#fc3', '#f63'] }));
  stage.add(new ParticleEmitter({ x: 550, y: 300, rate: 30, looks: [frame], size: 12 }));
  hud.add(new CircleShape({ x: 16, y: 16, radius: 10, fill: '#f63' }));
  hud.add(new Text('Score 1200', { x: 44, y: 16 }));
}

/** Uncapped frames are too short for a step, so each is made to look 1/60 s long. */
function paceFrames(afterEach) {
  const request = window.requestAnimationFrame.bind(window);
  let callback;
  let count = 0;
  let time = 0;
  const tick = () => {
    // Whole milliseconds, so that this wrapper allocates no number of its own.
    callback((time += ++count % 3 ? 17 : 16));
    afterEach();
  };
  window.requestAnimationFrame = (next) => {
    callback = next;
    return request(tick);
  };
}

/** Returns a function that waits for a number of frames, and resolves to the steps that they took. */
export async function steady({ gpu }) {
  const engine = new Engine(world.addCanvas(), {
    background: world.BACKGROUND,
    pixelArt: true,
    seed: 1,
    renderer: gpu ? webgl({ force: true }) : undefined,
  });
  drawCalls.areMuted = true;
  await populate(engine);
  engine.enableJoystick();
  let framesLeft = 0;
  let finish;
  paceFrames(() => --framesLeft || finish());
  engine.start();
  return (frames) =>
    new Promise((resolve) => {
      const firstStep = engine.time.step;
      framesLeft = frames;
      finish = () => resolve(engine.time.step - firstStep);
    });
}
