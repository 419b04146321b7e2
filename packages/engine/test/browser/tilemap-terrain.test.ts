import { expect, test } from 'vitest';
import { openBlank, serveFolder } from '../../../../test-support/index.js';
import { level, project, stamp, tileLayer, writeProject } from '../world/ldtk/projects.js';
import { basename, dirname } from 'node:path';

test('digging shows at once, in pages and shadows, and so does putting the edits back', async () => {
  const page = await openBlank();
  const seen = await page.evaluate(() => {
    const { CollisionWorld, Engine, Light, Lighting, Terrain } = window.waggle;
    const art = Object.assign(document.createElement('canvas'), { width: 96, height: 32 });
    const ctx = art.getContext('2d')!;
    for (let id = 0; id < 48; id++) {
      ctx.fillStyle = `rgb(${id * 5} 0 255)`;
      ctx.fillRect((id % 12) * 8, Math.floor(id / 12) * 8, 8, 8);
    }
    const frames = window.waggle.sliceSpriteSheet(art, { frameWidth: 8, frameHeight: 8 });
    const canvas = document.createElement('canvas');
    const engine = new Engine(canvas, {
      width: 72,
      height: 40,
      pixelArt: true,
      background: '#fff',
    });
    // The upper layer is painted into the pages of the lower one.
    const options = { layers: ['Floor', 'Walls'] };
    const map = engine.stage.add(
      window.waggle.createTilemap(frames, { width: 9, height: 5 }, options),
    );
    const walls = map.tileLayer('Walls');
    const world = new CollisionWorld();
    walls.makeSolid(world);
    const lighting = engine.stage.add(new Lighting({ world }));
    engine.stage.add(new Light({ x: 12, y: 20, radius: 200 }));
    const rock = new Terrain(walls, { layout: 'blob' });
    rock.paint([0, 1, 2, 3, 4].map((y) => ({ x: 4, y })));

    const copy = new OffscreenCanvas(72, 40).getContext('2d')!;
    const red = (x: number, y: number, isLit: boolean) => {
      lighting.visible = isLit;
      engine.render();
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(x, y, 1, 1).data[0]!;
    };
    const look = () => [red(36, 12, false) / 5, red(36, 20, false) / 5, red(60, 20, true) > 0];
    look();
    const [whole, edits] = [look(), walls['#edits']];
    rock.erase({ x: 4, y: 2 });
    const dug = look();
    walls['#edits'] = edits;
    return [whole, dug, look()];
  });
  // The ids of the tiles above the hole and in it, where 51 is the background; and light beyond it.
  expect(seen).toEqual([
    [12, 12, false],
    [24, 51, true],
    [12, 12, false],
  ]);
});

test("an LDtk level's clone looks the same, stacks come back, and tiles end at its edge", async () => {
  const stamps = [stamp(0, 4, 4), stamp(1, 4, 4, 0, 0.5), stamp(2, -2, 0, 1), stamp(3, 14, 10)];
  const sky = {
    bgRelPath: 'sky.png',
    bgPos: 'Unscaled',
    __bgPos: { topLeftPx: [8, 0], scale: [1, 1], cropRect: [0, 0, 6, 4] },
  };
  const path = writeProject(project([level('Room', [tileLayer(stamps)], sky)]));
  const url = `${await serveFolder(dirname(path))}${basename(path)}`;
  const page = await openBlank();
  const seen = await page.evaluate(async (url) => {
    const map = await (await window.waggle.loadLdtk(url)).level('Room');
    const canvas = document.createElement('canvas');
    const engine = new window.waggle.Engine(canvas, {
      width: 24,
      height: 20,
      pixelArt: true,
      background: '#000',
    });
    engine.camera.teleport(-4, -4);
    const copy = new OffscreenCanvas(24, 20).getContext('2d')!;
    const pixels = () => {
      engine.render();
      copy.drawImage(canvas, 0, 0);
      return String(copy.getImageData(0, 0, 24, 20).data);
    };
    const ground = engine.stage.add(map).tileLayer('Ground');
    pixels();
    const loaded = pixels();
    ground.setTile({ x: 1, y: 1 }, map.tile('Art', 3));
    const edited = pixels();
    ground['#edits'] = undefined;
    const restored = pixels();
    map.destroy();
    const clone = engine.stage.add(map.clone());
    const cloned = pixels();
    clone.clip = true;
    return [edited, restored, cloned, pixels()].map((each) => each === loaded);
  }, url);
  expect(seen).toEqual([false, true, true, true]);
});
