// Viewports, composites and lights, each over the map that scrolls.
import { CollisionWorld, Composite, Engine, Entity, Light, Lighting } from 'waggle-engine';
import { Sprite, Viewport, loadImage, loadTilemap } from 'waggle-engine';
import { AMBIENT, RADIUS, WALLS, createLamps, lightByHand } from '../lamps.js';
import { BACKGROUND, HEIGHT, Scroll, WIDTH, addCanvas, createMovers } from '../world.js';

function createEngine() {
  return new Engine(addCanvas(), { background: BACKGROUND, pixelArt: true });
}

async function scrollOverMap(size) {
  const engine = createEngine();
  const map = engine.stage.add(await loadTilemap(`map-${size}.tmj`));
  const scroll = new Scroll(size);
  const frame = () => {
    scroll.move();
    engine.camera.teleport(scroll.x, scroll.y);
    engine.step();
    engine.render();
  };
  return { engine, map, scroll, frame };
}

/** Side by side, the halves make up the very picture that the whole view does. */
export async function split({ halves }) {
  const { engine, scroll, frame } = await scrollOverMap(200);
  for (const x of halves ? [0, WIDTH / 2] : []) {
    const half = new Viewport({ x, width: WIDTH / 2, height: HEIGHT, replacesMainView: true });
    half.update = () => half.camera.teleport(scroll.x + x, scroll.y);
    engine.hud.add(half);
  }
  return frame;
}

export async function minimap({ side }) {
  const { engine, map, frame } = await scrollOverMap(2000);
  if (!side) return frame;
  const { camera } = engine.hud.add(new Viewport({ x: 10, y: 10, width: side, height: side }));
  camera.zoom = side / map.width;
  return frame;
}

export async function still({ count, cached }) {
  const engine = createEngine();
  const image = await loadImage('sprite.png');
  const holder = engine.stage.add(cached ? new Composite({ cached }) : new Entity());
  holder.frozen = true;
  for (const { x, y } of createMovers(count)) holder.add(new Sprite(image, { x, y }));
  return () => {
    engine.step();
    engine.render();
  };
}

export async function lights({ byHand, outOfView = 0 }) {
  const { engine, map, scroll, frame } = await scrollOverMap(200);
  const lamps = createLamps();
  if (byHand) {
    engine.start({ drawHud: lightByHand(lamps, scroll) });
    engine.stop();
    return frame;
  }
  const world = new CollisionWorld();
  map.tileLayer(`layer ${WALLS}`).makeSolid(world);
  // The code by hand leaves walls dark.
  engine.stage.add(new Lighting({ ambient: AMBIENT, world, faceDepth: 0 }));
  for (const { x, y, color } of lamps) {
    const light = engine.stage.add(new Light({ radius: RADIUS, color }));
    light.update = () => light.teleport(scroll.x + x, scroll.y + y);
  }
  for (let i = 0; i < outOfView; i++) engine.stage.add(new Light({ x: -500 - i }));
  return frame;
}

export async function turned({ isMap }) {
  const { engine, map, frame } = await scrollOverMap(200);
  if (!isMap) {
    map.destroy();
    const image = await loadImage('tiles.png');
    engine.stage.add(new Sprite(image, { x: -WIDTH, y: -WIDTH, width: 5000, height: 5000 }));
  }
  engine.stage.update = () => (engine.camera.rotation = 0.05 + Math.sin(engine.time.elapsed) / 50);
  return frame;
}
