import * as Phaser from 'phaser';
import * as changing from '../changing.js';
import * as world from '../world.js';

const { WIDTH, HEIGHT, SIZE, TILE, STEP_MS } = world;

/** `create` builds the scene, and returns its update. */
async function start({ smoothing, gpu }, create) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: gpu ? Phaser.WEBGL : Phaser.CANVAS,
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: world.BACKGROUND,
      antialias: smoothing,
      antialiasGL: false,
      // The scenes give whole pixels. Phaser's own rounding also stretches each sprite by a half.
      roundPixels: false,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload() {
          this.load.image('sprite', 'sprite.png');
          this.load.image('tiles', 'tiles.png');
          this.load.spritesheet('atlas', 'atlas.png', { frameWidth: SIZE });
          for (const name of world.TEXTURES) this.load.image(name, name);
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.sleep();
  scene.events.on('update', create(scene));
  let time = 0;
  return () => scene.game.step((time += STEP_MS), STEP_MS);
}

/** Images, or with `bulk` the Blitter that the manual advises for thousands of upright ones. */
export function sprites({ count, smoothing, bulk, gpu }) {
  return start({ smoothing, gpu }, (scene) => {
    const movers = world.createMovers(count);
    const blitter = bulk && scene.add.blitter(0, 0, 'sprite');
    const all = movers.map(() =>
      bulk ? blitter.create(0, 0) : scene.add.image(0, 0, 'sprite').setOrigin(0),
    );
    return () => {
      for (let i = 0; i < count; i++) {
        const mover = movers[i];
        mover.move();
        all[i].setPosition(mover.left, mover.top);
      }
    };
  });
}

export function turning({ count }) {
  return start({ smoothing: true }, (scene) => {
    const movers = world.createMovers(count);
    const all = movers.map(({ frame, scale, alpha }) =>
      scene.add.image(0, 0, 'atlas', frame).setScale(scale).setAlpha(alpha),
    );
    return () => {
      for (let i = 0; i < count; i++) {
        const mover = movers[i];
        mover.move();
        all[i].setPosition(mover.x + SIZE / 2, mover.y + SIZE / 2).setRotation(mover.rotation);
      }
    };
  });
}

const toNumber = (color) => parseInt(color.slice(1), 16);

function moveAll(movers, follow) {
  return () => {
    for (let i = 0; i < movers.length; i++) {
      movers[i].move();
      follow(movers[i], i);
    }
  };
}

export function mixed({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const movers = world.createMovers(count);
    const all = movers.map(({ texture, scale, tint }) =>
      scene.add
        .image(0, 0, world.TEXTURES[texture])
        .setScale(scale)
        .setTint(toNumber(world.TINTS[tint])),
    );
    return moveAll(movers, ({ x, y, rotation }, i) =>
      all[i].setPosition(x + SIZE / 2, y + SIZE / 2).setRotation(rotation),
    );
  });
}

export function trimmed({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const frames = Array.from({ length: world.FRAMES }, (_, i) => {
      const { left, top } = world.trimOf(i);
      const frame = scene.textures.getFrame('atlas', i);
      return frame.setTrim(world.UNTRIMMED, world.UNTRIMMED, left, top, SIZE, SIZE);
    });
    const movers = world.createMovers(count);
    const all = movers.map(() => scene.add.image(0, 0, 'atlas', 0).setOrigin(0));
    return moveAll(movers, (mover, i) => {
      const frame = frames[world.animationFrameOf(mover)];
      all[i].setPosition(mover.left, mover.top);
      if (frame !== all[i].frame) all[i].setFrame(frame, false, false);
    });
  });
}

export function large({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const movers = world.createMovers(count);
    const all = movers.map(() => scene.add.image(0, 0, 'sprite').setScale(world.LARGE));
    return moveAll(movers, ({ left, top }, i) =>
      all[i].setPosition(left + SIZE / 2, top + SIZE / 2),
    );
  });
}

/** The bar is a tinted white image, which stays in the batch as a `Rectangle` would not. */
export function units({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const { HAT, BAR } = world;
    const image = (...given) => new Phaser.GameObjects.Image(scene, ...given).setOrigin(0);
    const movers = world.createMovers(count);
    const all = movers.map(({ frame }) =>
      scene.add.container(0, 0, [
        image(0, 0, 'atlas', frame),
        image(HAT.x, HAT.y, 'atlas', (frame + 1) % world.FRAMES),
        image(BAR.x, BAR.y, '__WHITE')
          .setDisplaySize(BAR.width, BAR.height)
          .setTint(toNumber(BAR.color)),
      ]),
    );
    return moveAll(movers, (mover, i) =>
      all[i].setPosition(mover.left, mover.top).setDepth(mover.y),
    );
  });
}

/** On WebGL, the layers that the manual advises for speed, each of which is one quad. */
export function map({ size, gpu }) {
  return start({ smoothing: false, gpu }, (scene) => {
    for (const layer of world.LAYERS) {
      const data = Array.from({ length: size }, (_, y) =>
        Array.from({ length: size }, (_, x) => world.tileAt(layer, x, y) - 1),
      );
      const tilemap = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
      tilemap.createLayer(0, tilemap.addTilesetImage('tiles'), 0, 0, !!gpu);
    }
    const scroll = new world.Scroll(size, gpu);
    scene.cameras.main.setOrigin(0);
    return () => {
      scroll.move();
      scene.cameras.main.setScroll(scroll.x, scroll.y).setZoom(scroll.zoom);
    };
  });
}

export function text({ gpu }, places = world.createLabels(), changeSome = world.changeInTurn) {
  return start({ smoothing: true, gpu }, (scene) => {
    const labels = places.map(({ text, x, baseline }) => {
      const label = scene.add.text(x, 0, text, { font: world.FONT, color: world.INK });
      return label.setY(baseline - Math.round(label.getTextMetrics().ascent));
    });
    return changeSome(labels, (label, text) => label.setText(text));
  });
}

/** A new radius would have the outline worked out again, so each circle is scaled. */
export function circles({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const pulses = changing.createPulses(count);
    const all = pulses.map(({ x, y, color }) =>
      scene.add.circle(x, y, changing.MAX_RADIUS, parseInt(color.slice(1), 16)),
    );
    return () => {
      for (let i = 0; i < count; i++) all[i].setScale(pulses[i].grow() / changing.MAX_RADIUS);
    };
  });
}

export function numbers({ count, gpu }) {
  return text({ gpu }, changing.createNumbers(count), changing.changeTenth);
}

export function colorMatrices({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const movers = world.createMovers(count);
    const all = movers.map((_, i) => {
      const image = scene.add.image(0, 0, 'sprite').enableFilters();
      image.filters.internal.addColorMatrix().colorMatrix.set(world.colorMatrixOf(i));
      return image;
    });
    return moveAll(movers, ({ left, top }, i) =>
      all[i].setPosition(left + SIZE / 2, top + SIZE / 2),
    );
  });
}

export function damage({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const { width, color: stroke } = changing.OUTLINE;
    const style = { font: world.FONT, color: world.INK, stroke, strokeThickness: width * 2 };
    const hits = changing.createDamage(count);
    const labels = hits.map(({ x }) => scene.add.text(x - width, 0, '', style));
    const top = Math.round(labels[0].getTextMetrics().ascent) + width;
    return () =>
      hits.forEach((hit, i) => {
        hit.rise();
        labels[i]
          .setText(hit.text)
          .setY(hit.baseline - top)
          .setAlpha(hit.alpha);
      });
  });
}

export function animated({ count, gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    const frames = scene.anims.generateFrameNumbers('atlas');
    scene.anims.create({ key: 'spin', frames, frameRate: world.FRAME_RATE, repeat: -1 });
    const movers = world.createMovers(count);
    const all = movers.map(() => scene.add.sprite(0, 0, 'atlas').setOrigin(0).play('spin'));
    return () => {
      for (let i = 0; i < count; i++) {
        const mover = movers[i];
        mover.move();
        all[i].setPosition(mover.left, mover.top);
      }
    };
  });
}
