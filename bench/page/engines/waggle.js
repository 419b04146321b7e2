import {
  AnimatedSprite,
  CircleShape,
  Engine,
  Entity,
  ParticleEmitter,
  RectangleShape,
  Scenery,
  Sprite,
  Text,
  colorMatrix,
  createFrame,
  createTint,
  loadImage,
  loadTilemap,
  usesWebgl,
  webgl,
} from 'waggle-engine';
import * as changing from '../changing.js';
import * as world from '../world.js';

const { SIZE } = world;

function createEngine({ gpu, ...options } = {}) {
  const renderer = gpu ? webgl({ force: true }) : undefined;
  const engine = new Engine(world.addCanvas(), {
    background: world.BACKGROUND,
    renderer,
    ...options,
  });
  if (gpu && !usesWebgl(engine)) throw new Error('There is no WebGL.');
  return engine;
}

function stepAndDraw(engine) {
  return () => {
    engine.step();
    engine.render();
  };
}

class MovingSprite extends Sprite {
  constructor(picture, mover, options) {
    super(picture, options);
    this.mover = mover;
  }

  update() {
    const { mover } = this;
    mover.move();
    this.x = mover.x;
    this.y = mover.y;
  }
}

class TurningSprite extends MovingSprite {
  update() {
    super.update();
    this.rotation = this.mover.rotation;
  }
}

async function loadFrames() {
  const atlas = await loadImage('atlas.png');
  return Array.from({ length: world.FRAMES }, (_, i) =>
    createFrame(atlas, { x: i * SIZE, y: 0, width: SIZE, height: SIZE }),
  );
}

export async function sprites({ count, smoothing, gpu }) {
  const engine = createEngine({ pixelArt: !smoothing, gpu });
  const frame = createFrame(await loadImage('sprite.png'));
  for (const mover of world.createMovers(count)) engine.stage.add(new MovingSprite(frame, mover));
  return stepAndDraw(engine);
}

export async function turning({ count }) {
  const engine = createEngine();
  const frames = await loadFrames();
  for (const mover of world.createMovers(count)) {
    const { frame, scale, alpha } = mover;
    engine.stage.add(
      new TurningSprite(frames[frame], mover, { scaleX: scale, scaleY: scale, alpha }),
    );
  }
  return stepAndDraw(engine);
}

export async function mixed({ count, gpu }) {
  const engine = createEngine({ gpu });
  const images = await Promise.all(world.TEXTURES.map((name) => loadImage(name)));
  const frames = images.map((image) => createFrame(image));
  const tints = world.TINTS.map((color) => createTint({ color }));
  for (const mover of world.createMovers(count)) {
    const options = { scaleX: mover.scale, scaleY: mover.scale, tint: tints[mover.tint] };
    engine.stage.add(new TurningSprite(frames[mover.texture], mover, options));
  }
  return stepAndDraw(engine);
}

export async function trimmed({ count, gpu }) {
  const engine = createEngine({ gpu });
  const frames = (await loadFrames()).map((frame, i) => {
    const { left, top } = world.trimOf(i);
    return {
      ...frame,
      width: world.UNTRIMMED,
      height: world.UNTRIMMED,
      trimLeft: left,
      trimTop: top,
    };
  });
  class ChangingSprite extends MovingSprite {
    update() {
      super.update();
      const frame = frames[world.animationFrameOf(this.mover)];
      if (frame !== this.frame) this.frame = frame;
    }
  }
  for (const mover of world.createMovers(count))
    engine.stage.add(new ChangingSprite(frames[0], mover));
  return stepAndDraw(engine);
}

export async function large({ count, gpu }) {
  const engine = createEngine({ gpu });
  const image = await loadImage('sprite.png');
  for (const mover of world.createMovers(count)) {
    engine.stage.add(new MovingSprite(image, mover, { scaleX: world.LARGE, scaleY: world.LARGE }));
  }
  return stepAndDraw(engine);
}

class Unit extends Entity {
  constructor(frames, mover) {
    super();
    this.mover = mover;
    const { color, ...bar } = world.BAR;
    this.add(new Sprite(frames[mover.frame]));
    this.add(new Sprite(frames[(mover.frame + 1) % world.FRAMES], world.HAT));
    this.add(new RectangleShape({ ...bar, fill: color }));
  }

  update() {
    const { mover } = this;
    mover.move();
    this.x = mover.x;
    this.y = mover.y;
  }
}

export async function units({ count, gpu }) {
  const engine = createEngine({ gpu });
  const frames = await loadFrames();
  engine.stage.sortByBottom = true;
  for (const mover of world.createMovers(count)) engine.stage.add(new Unit(frames, mover));
  return stepAndDraw(engine);
}

export async function particles({ count, gpu }) {
  const engine = createEngine({ gpu });
  const { size, gravity, drag } = world.SPECK;
  const looks = [await loadImage('sprite.png')];
  const motion = { speed: 0, gravity: { x: 0, y: gravity }, drag, life: 1e6, endAlpha: 1 };
  const emitter = engine.stage.add(
    new ParticleEmitter({ looks, size, capacity: count, ...motion }),
  );
  for (let i = 0; i < count; i++) emitter.burst(1, world.speckAt(i));
  return stepAndDraw(engine);
}

export async function map({ size, gpu }) {
  const engine = createEngine({ pixelArt: true, gpu });
  engine.stage.add(await loadTilemap(`map-${size}.tmj`));
  const scroll = new world.Scroll(size, gpu);
  engine.start({
    update() {
      scroll.move();
      engine.camera.zoom = scroll.zoom;
      engine.camera.x = scroll.x;
      engine.camera.y = scroll.y;
    },
  });
  engine.stop();
  return stepAndDraw(engine);
}

export function text({ gpu }, places = world.createLabels(), changeSome = world.changeInTurn) {
  const engine = createEngine({ gpu });
  const toBaseline =
    Math.round(world.FONT_SIZE * 0.625) + Math.round(world.baselineBelow('middle'));
  const labels = places.map(({ text, x, baseline }) =>
    engine.stage.add(
      new Text(text, { x, y: baseline - toBaseline, font: world.FONT, color: world.INK }),
    ),
  );
  engine.start({ update: changeSome(labels, (label, text) => (label.text = text)) });
  engine.stop();
  return stepAndDraw(engine);
}

/** `count` still sprites, of which every `count / 1000`th is in view and the rest lie all around. */
export async function scenery({ count, contained }) {
  const engine = createEngine({ pixelArt: true });
  const image = await loadImage('sprite.png');
  const parent = contained ? engine.stage.add(new Scenery()) : engine.stage;
  const spacing = count / 1000;
  for (let i = 0; i < count; i++) {
    // Ten screens by ten, with the view in the middle.
    const screen = (55 + (i % spacing)) % 100;
    const { x, y } = new world.Mover(i % spacing ? i + 1000 : i / spacing);
    parent.add(
      new Sprite(image, {
        x: x + ((screen % 10) - 5) * world.WIDTH,
        y: y + (Math.floor(screen / 10) - 5) * world.HEIGHT,
      }),
    );
  }
  return stepAndDraw(engine);
}

/** Of `count` moving sprites, `changed` are destroyed and as many made in each step. */
export async function churn({ count, changed }) {
  const engine = createEngine({ pixelArt: true });
  const image = await loadImage('sprite.png');
  const spawn = (mover) => engine.stage.add(new MovingSprite(image, mover));
  const all = world.createMovers(count).map(spawn);
  let next = 0;
  engine.start({
    update() {
      for (let i = 0; i < changed; i++) {
        // A stride that is prime, so that they go from all over the list.
        next = (next + 7919) % count;
        all[next].destroy();
        all[next] = spawn(all[next].mover);
      }
    },
  });
  engine.stop();
  // With all of them out of view, drawing does not hide the cost of the changes.
  engine.camera.x = -2 * world.WIDTH;
  return stepAndDraw(engine);
}

export function circles({ count, gpu }) {
  const engine = createEngine({ gpu });
  const pulses = changing.createPulses(count);
  const all = pulses.map(({ x, y, color }) =>
    engine.stage.add(new CircleShape({ x, y, radius: 0, fill: color })),
  );
  engine.start({
    update() {
      for (let i = 0; i < count; i++) all[i].radius = pulses[i].grow();
    },
  });
  engine.stop();
  return stepAndDraw(engine);
}

export function numbers({ count, gpu }) {
  return text({ gpu }, changing.createNumbers(count), changing.changeTenth);
}

export async function colorMatrices({ count, gpu }) {
  const engine = createEngine({ gpu });
  const image = await loadImage('sprite.png');
  world.createMovers(count).forEach((mover, i) => {
    const effects = [colorMatrix(world.colorMatrixOf(i))];
    engine.stage.add(new MovingSprite(image, mover, { effects }));
  });
  return stepAndDraw(engine);
}

export function damage({ count, gpu }) {
  const engine = createEngine({ gpu });
  const toBaseline =
    Math.round(world.FONT_SIZE * 0.625) + Math.round(world.baselineBelow('middle'));
  const { width: outlineWidth, color: outlineColor } = changing.OUTLINE;
  for (const hit of changing.createDamage(count)) {
    const look = { font: world.FONT, color: world.INK, outlineWidth, outlineColor };
    const label = engine.stage.add(new Text('', { x: hit.x, ...look }));
    label.update = () => {
      hit.rise();
      label.text = hit.text;
      label.y = hit.baseline - toBaseline;
      label.alpha = hit.alpha;
    };
  }
  return stepAndDraw(engine);
}

export async function animated({ count, gpu }) {
  const engine = createEngine({ gpu });
  const clips = { spin: { frames: await loadFrames(), frameTime: 1 / world.FRAME_RATE } };
  class Walker extends AnimatedSprite {
    constructor(mover) {
      super(clips);
      this.mover = mover;
    }

    update() {
      const { mover } = this;
      mover.move();
      this.x = mover.x;
      this.y = mover.y;
    }
  }
  for (const mover of world.createMovers(count)) engine.stage.add(new Walker(mover));
  return stepAndDraw(engine);
}
