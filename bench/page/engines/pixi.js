// PixiJS has no tile maps of its own.
import {
  AnimatedSprite,
  Application,
  Assets,
  BitmapFont,
  BitmapText,
  CanvasTextMetrics,
  ColorMatrixFilter,
  Container,
  Graphics,
  GraphicsContext,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Text,
  TextStyle,
  Texture,
} from 'pixi.js';
import * as changing from '../changing.js';
import * as world from '../world.js';

const { WIDTH, HEIGHT, SIZE } = world;

async function createApp(gpu) {
  const preference = gpu ? 'webgl' : 'canvas';
  const app = new Application();
  await app.init({
    canvas: world.addCanvas(),
    width: WIDTH,
    height: HEIGHT,
    background: world.BACKGROUND,
    preference,
    autoStart: false,
  });
  if (app.renderer.name !== preference) throw new Error(`PixiJS chose ${app.renderer.name}.`);
  app.stage.eventMode = 'none';
  return app;
}

/** Sprites, or with `bulk` the lighter particles that the manual advises for great numbers. */
function addAll(app, optionsOfEach, bulk) {
  if (!bulk) return optionsOfEach.map((options) => app.stage.addChild(new Sprite(options)));
  const particles = optionsOfEach.map(
    ({ anchor = 0, scale = 1, ...options }) =>
      new Particle({ ...options, anchorX: anchor, anchorY: anchor, scaleX: scale, scaleY: scale }),
  );
  app.stage.addChild(
    new ParticleContainer({
      particles,
      texture: particles[0].texture,
      dynamicProperties: { rotation: true },
    }),
  );
  return particles;
}

async function loadFrames(optionsOf) {
  const { source } = await Assets.load('atlas.png');
  return Array.from(
    { length: world.FRAMES },
    (_, i) =>
      new Texture({ source, frame: new Rectangle(i * SIZE, 0, SIZE, SIZE), ...optionsOf?.(i) }),
  );
}

export async function sprites({ count, smoothing, bulk, gpu }) {
  const app = await createApp(gpu);
  const texture = await Assets.load('sprite.png');
  texture.source.scaleMode = smoothing ? 'linear' : 'nearest';
  const movers = world.createMovers(count);
  const all = addAll(
    app,
    movers.map(() => ({ texture })),
    bulk,
  );
  return () => {
    for (let i = 0; i < count; i++) {
      const mover = movers[i];
      mover.move();
      all[i].x = mover.left;
      all[i].y = mover.top;
    }
    app.render();
  };
}

export async function turning({ count, bulk }) {
  const app = await createApp();
  const textures = await loadFrames();
  const movers = world.createMovers(count);
  const all = addAll(
    app,
    movers.map(({ frame, scale, alpha }) => ({
      texture: textures[frame],
      anchor: 0.5,
      scale,
      alpha,
    })),
    bulk,
  );
  return turnAll(app, movers, all);
}

export async function mixed({ count, gpu }) {
  const app = await createApp(gpu);
  const textures = await Promise.all(world.TEXTURES.map((name) => Assets.load(name)));
  const movers = world.createMovers(count);
  const all = addAll(
    app,
    movers.map(({ texture, scale, tint }) => ({
      texture: textures[texture],
      anchor: 0.5,
      scale,
      tint: world.TINTS[tint],
    })),
  );
  return turnAll(app, movers, all);
}

export async function trimmed({ count, gpu }) {
  const app = await createApp(gpu);
  const textures = await loadFrames((i) => ({
    orig: new Rectangle(0, 0, world.UNTRIMMED, world.UNTRIMMED),
    trim: new Rectangle(world.trimOf(i).left, world.trimOf(i).top, SIZE, SIZE),
  }));
  const movers = world.createMovers(count);
  const all = movers.map(() => app.stage.addChild(new Sprite(textures[0])));
  return moveAll(app, movers, (mover, i) => {
    all[i].position.set(mover.left, mover.top);
    all[i].texture = textures[world.animationFrameOf(mover)];
  });
}

export async function large({ count, gpu }) {
  const app = await createApp(gpu);
  const look = { texture: await Assets.load('sprite.png'), anchor: 0.5, scale: world.LARGE };
  const movers = world.createMovers(count);
  const all = movers.map(() => app.stage.addChild(new Sprite(look)));
  return moveAll(app, movers, ({ left, top }, i) =>
    all[i].position.set(left + SIZE / 2, top + SIZE / 2),
  );
}

/** The bar is a tinted white sprite, which is quicker than a `Graphics`. */
export async function units({ count, gpu }) {
  const app = await createApp(gpu);
  const textures = await loadFrames();
  const { color, ...bar } = world.BAR;
  const movers = world.createMovers(count);
  app.stage.sortableChildren = true;
  const all = movers.map(({ frame }) => {
    const children = [
      new Sprite(textures[frame]),
      new Sprite({ texture: textures[(frame + 1) % world.FRAMES], ...world.HAT }),
      new Sprite({ texture: Texture.WHITE, ...bar, tint: color }),
    ];
    return app.stage.addChild(new Container({ children }));
  });
  return moveAll(app, movers, (mover, i) => {
    all[i].position.set(mover.left, mover.top);
    all[i].zIndex = mover.y;
  });
}

function moveAll(app, movers, follow) {
  return () => {
    for (let i = 0; i < movers.length; i++) {
      movers[i].move();
      follow(movers[i], i);
    }
    app.render();
  };
}

/** Only positions are sent in each frame, which is the container's fastest setting for this. */
export async function particles({ count, gpu }) {
  const app = await createApp(gpu);
  const texture = await Assets.load('sprite.png');
  const { size, gravity, drag } = world.SPECK;
  const look = { texture, anchorX: 0.5, anchorY: 0.5, scaleX: size / SIZE, scaleY: size / SIZE };
  const all = Array.from(
    { length: count },
    (_, i) => new Particle({ ...look, ...world.speckAt(i) }),
  );
  app.stage.addChild(new ParticleContainer({ particles: all, texture })).update();
  const speedX = new Float64Array(count);
  const speedY = new Float64Array(count);
  const dt = world.STEP_MS / 1000;
  const kept = 1 / (1 + drag * dt);
  return () => {
    for (let i = 0; i < count; i++) {
      all[i].x += (speedX[i] *= kept) * dt;
      all[i].y += (speedY[i] = (speedY[i] + gravity * dt) * kept) * dt;
    }
    app.render();
  };
}

function turnAll(app, movers, all) {
  return () => {
    for (let i = 0; i < movers.length; i++) {
      const mover = movers[i];
      mover.move();
      all[i].x = mover.x + SIZE / 2;
      all[i].y = mover.y + SIZE / 2;
      all[i].rotation = mover.rotation;
    }
    app.render();
  };
}

export async function text({ gpu }) {
  const app = await createApp(gpu);
  const style = { fontFamily: world.FONT_FAMILY, fontSize: world.FONT_SIZE, fill: world.INK };
  const { ascent } = CanvasTextMetrics.measureFont(world.FONT);
  const labels = world
    .createLabels()
    .map(({ text, x, baseline }) =>
      app.stage.addChild(new Text({ text, style, x, y: baseline - Math.round(ascent) })),
    );
  const change = world.changeInTurn(labels, (label, text) => (label.text = text));
  return () => {
    change();
    app.render();
  };
}

/** The manual advises sharing one shape and scaling it, over drawing each again. */
export async function circles({ count, gpu }) {
  const app = await createApp(gpu);
  const shape = new GraphicsContext().circle(0, 0, changing.MAX_RADIUS).fill('#fff');
  const pulses = changing.createPulses(count);
  const all = pulses.map(({ x, y, color }) =>
    app.stage.addChild(new Graphics({ context: shape, x, y, tint: color })),
  );
  return () => {
    for (let i = 0; i < count; i++) all[i].scale.set(pulses[i].grow() / changing.MAX_RADIUS);
    app.render();
  };
}

/** For text that changes often, the manual advises `BitmapText`. */
export async function numbers({ count, gpu }) {
  const app = await createApp(gpu);
  const style = { fontFamily: world.FONT_FAMILY, fontSize: world.FONT_SIZE, fill: world.INK };
  BitmapFont.install({ name: 'digits', style, chars: '0123456789' });
  const { ascent } = CanvasTextMetrics.measureFont(world.FONT);
  // Its letters lie a pixel higher than a `Text`'s.
  const top = Math.round(ascent) - 1;
  const look = { style: { fontFamily: 'digits', fontSize: world.FONT_SIZE } };
  const labels = changing
    .createNumbers(count)
    .map(({ text, x, baseline }) =>
      app.stage.addChild(new BitmapText({ text, x, y: baseline - top, ...look })),
    );
  const change = changing.changeTenth(labels, (label, text) => (label.text = text));
  return () => {
    change();
    app.render();
  };
}

export async function colorMatrices({ count, gpu }) {
  const app = await createApp(gpu);
  const texture = await Assets.load('sprite.png');
  const movers = world.createMovers(count);
  const all = movers.map((_, i) => {
    const filter = new ColorMatrixFilter();
    filter.matrix = world.colorMatrixOf(i);
    return app.stage.addChild(new Sprite({ texture, filters: [filter] }));
  });
  return moveAll(app, movers, ({ left, top }, i) => all[i].position.set(left, top));
}

/** A `BitmapText`, as the manual advises for text that changes, shows its outline through as it fades. */
export async function damage({ count, gpu }) {
  const app = await createApp(gpu);
  const { width, color } = changing.OUTLINE;
  const stroke = { width: width * 2, color, join: 'round' };
  const { FONT_FAMILY: fontFamily, FONT_SIZE: fontSize, INK: fill } = world;
  const style = new TextStyle({ fontFamily, fontSize, fill, stroke });
  const top = Math.round(CanvasTextMetrics.measureFont(world.FONT).ascent) + width;
  const hits = changing.createDamage(count);
  const labels = hits.map(({ x }) => app.stage.addChild(new Text({ style, x: x - width })));
  return () => {
    hits.forEach((hit, i) => {
      hit.rise();
      labels[i].text = hit.text;
      labels[i].y = hit.baseline - top;
      labels[i].alpha = hit.alpha;
    });
    app.render();
  };
}

export async function animated({ count, gpu }) {
  const app = await createApp(gpu);
  const look = { textures: await loadFrames(), autoUpdate: false, autoPlay: true };
  const animationSpeed = world.FRAME_RATE / 60;
  const movers = world.createMovers(count);
  const all = movers.map(() => app.stage.addChild(new AnimatedSprite({ ...look, animationSpeed })));
  const ticker = { deltaTime: 1 };
  return () => {
    for (let i = 0; i < count; i++) {
      const mover = movers[i];
      mover.move();
      all[i].position.set(mover.left, mover.top);
      all[i].update(ticker);
    }
    app.render();
  };
}
