// The release build. In LittleJS y grows upward, and a position is the center of a pixel.
import * as little from 'littlejsengine';
import * as world from '../world.js';

const { EngineObject, TileLayer, TileLayerData, rgb, tile, vec2 } = little;
const { WIDTH, HEIGHT, SIZE, TILE } = world;

async function start({ smoothing, gpu, images, init, update, render }) {
  little.setGLEnable(!!gpu);
  little.setEngineManualStep(true);
  little.setTilesPixelated(!smoothing);
  little.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  little.setCameraScale(1);
  little.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2));
  little.setObjectDefaultMass(0);
  await little.engineInit(init, update, undefined, render, undefined, images);
  document.body.style.background = world.BACKGROUND;
  return () => little.engineStep();
}

class MovingSprite extends EngineObject {
  constructor(mover, tileInfo) {
    super(vec2(), vec2(SIZE), tileInfo);
    this.mover = mover;
  }

  update() {
    this.mover.move();
    this.pos.set(this.mover.left + SIZE / 2, -this.mover.top - SIZE / 2);
  }
}

class TurningSprite extends EngineObject {
  constructor(mover) {
    super(vec2(), vec2(SIZE * mover.scale), tile(mover.frame, SIZE), 0, rgb(1, 1, 1, mover.alpha));
    this.mover = mover;
  }

  update() {
    this.mover.move();
    this.pos.set(this.mover.x + SIZE / 2, -this.mover.y - SIZE / 2);
    this.angle = this.mover.rotation;
  }
}

export function sprites({ count, smoothing, gpu }) {
  const init = () => {
    const tileInfo = tile(0, SIZE);
    for (const mover of world.createMovers(count)) new MovingSprite(mover, tileInfo);
  };
  return start({ smoothing, gpu, images: ['sprite.png'], init });
}

export function turning({ count }) {
  const init = () => world.createMovers(count).forEach((mover) => new TurningSprite(mover));
  return start({ smoothing: true, images: ['atlas.png'], init });
}

export function map({ size, gpu }) {
  const scroll = new world.Scroll(size, gpu);
  const init = () => {
    little.setCameraScale(TILE);
    for (const index of world.LAYERS) {
      const layer = new TileLayer(vec2(0, -size), vec2(size), tile(0, TILE), index);
      world.layerData(index, size).forEach((number, i) => {
        const cell = vec2(i % size, size - 1 - Math.floor(i / size));
        if (number) layer.setData(cell, new TileLayerData(number - 1));
      });
      layer.redraw();
    }
  };
  const update = () => {
    scroll.move();
    const { x, y, zoom } = scroll;
    little.setCameraScale(TILE * zoom);
    little.setCameraPos(vec2(x + WIDTH / 2 / zoom, -y - HEIGHT / 2 / zoom).scale(1 / TILE));
  };
  return start({ smoothing: false, gpu, images: ['tiles.png'], init, update });
}

export function text({ gpu }) {
  const toBaseline = Math.round(world.baselineBelow('middle'));
  const labels = world.createLabels().map(({ text, x, baseline }) => ({
    text,
    position: vec2(x - 0.5, baseline - toBaseline - 0.5),
  }));
  const { WHITE, BLACK } = little;
  return start({
    smoothing: true,
    gpu,
    update: world.changeInTurn(labels, (label, text) => (label.text = text)),
    render() {
      for (const { text, position } of labels) {
        little.drawTextScreen(
          text,
          position,
          world.FONT_SIZE,
          WHITE,
          0,
          BLACK,
          'left',
          world.FONT_FAMILY,
        );
      }
    },
  });
}
