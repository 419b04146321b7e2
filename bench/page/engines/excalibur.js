// Physics and pointers are off, and sprites are bare entities, which are lighter than actors.
import * as ex from 'excalibur';
import * as world from '../world.js';

const { WIDTH, HEIGHT, SIZE, TILE, STEP_MS } = world;

/** `create` builds the scene, and returns its update. */
async function start({ smoothing, gpu }, create) {
  if (!gpu) ex.Flags.useCanvasGraphicsContext();
  const game = new ex.Engine({
    canvasElement: world.addCanvas(),
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: ex.Color.fromHex(world.BACKGROUND),
    antialiasing: smoothing,
    enableCanvasTransparency: false,
    physics: false,
    configurePerformanceCanvas2DFallback: { allow: false },
    suppressConsoleBootMessage: true,
  });
  const clock = game.debug.useTestClock();
  await game.start();
  const scene = game.currentScene;
  scene.world.systemManager.removeSystem(scene.world.get(ex.PointerSystem));
  scene.on('preupdate', await create(scene));
  return () => clock.step(STEP_MS);
}

async function loadSheet(url, side) {
  const image = new ex.ImageSource(url);
  await image.load();
  const grid = {
    rows: image.height / side,
    columns: image.width / side,
    spriteWidth: side,
    spriteHeight: side,
  };
  return ex.SpriteSheet.fromImageSource({ image, grid }).sprites;
}

/** Returns the new entity's transform. Its position is that of the picture's center. */
function addSprite(scene, sprite, opacity = 1) {
  const transform = new ex.TransformComponent();
  const graphics = new ex.GraphicsComponent({ opacity });
  graphics.use(sprite);
  // All are in view, so the test for that can be skipped.
  graphics.forceOnScreen = true;
  scene.add(new ex.Entity([transform, graphics]));
  return transform;
}

export function sprites({ count, smoothing, gpu }) {
  return start({ smoothing, gpu }, async (scene) => {
    const [sprite] = await loadSheet('sprite.png', SIZE);
    const movers = world.createMovers(count);
    const all = movers.map(() => addSprite(scene, sprite));
    return () => {
      for (let i = 0; i < count; i++) {
        const mover = movers[i];
        mover.move();
        all[i].pos.setTo(mover.left + SIZE / 2, mover.top + SIZE / 2);
      }
    };
  });
}

export function turning({ count }) {
  return start({ smoothing: true }, async (scene) => {
    const frames = await loadSheet('atlas.png', SIZE);
    const movers = world.createMovers(count);
    const all = movers.map(({ frame, scale, alpha }) => {
      const transform = addSprite(scene, frames[frame], alpha);
      transform.scale.setTo(scale, scale);
      return transform;
    });
    return () => {
      for (let i = 0; i < count; i++) {
        const mover = movers[i];
        mover.move();
        all[i].pos.setTo(mover.x + SIZE / 2, mover.y + SIZE / 2);
        all[i].rotation = mover.rotation;
      }
    };
  });
}

export function map({ size, gpu }) {
  return start({ smoothing: false, gpu }, async (scene) => {
    const pictures = await loadSheet('tiles.png', TILE);
    // One map whose tiles hold a picture for each layer.
    const tilemap = new ex.TileMap({
      rows: size,
      columns: size,
      tileWidth: TILE,
      tileHeight: TILE,
    });
    for (const tile of tilemap.tiles) {
      for (const layer of world.LAYERS) {
        const number = world.tileAt(layer, tile.x, tile.y);
        if (number) tile.addGraphic(pictures[number - 1]);
      }
    }
    scene.add(tilemap);
    const scroll = new world.Scroll(size, gpu);
    return () => {
      scroll.move();
      const { x, y, zoom } = scroll;
      scene.camera.zoom = zoom;
      scene.camera.pos.setTo(x + WIDTH / 2 / zoom, y + HEIGHT / 2 / zoom);
    };
  });
}

export function text({ gpu }) {
  return start({ smoothing: true, gpu }, (scene) => {
    // The default quality draws at twice the size and scales down.
    const font = new ex.Font({
      family: world.FONT_FAMILY,
      size: world.FONT_SIZE,
      quality: 1,
      baseAlign: ex.BaseAlign.Alphabetic,
    });
    const color = ex.Color.fromHex(world.INK);
    const labels = world
      .createLabels()
      .map(({ text, x, baseline }) => new ex.Label({ text, x, y: baseline, font, color }));
    for (const label of labels) scene.add(label);
    return world.changeInTurn(labels, (label, text) => (label.text = text));
  });
}
