import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';
import { png } from '../files/assets/fixtures.js';

// The art is 12 × 8 with an uneven empty border, and no two of its pixels have the same colour.
const WHOLE = { x: 0, y: 0, w: 12, h: 8 };
const INKED = { x: 5, y: 1, w: 6, h: 4 };
const SLOT = 16;

const isInside = (x: number, y: number, box: typeof WHOLE) =>
  x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;
const art = (x: number, y: number) =>
  isInside(x, y, INKED) ? x * 0x14000000 + y * 0x280000 + 0x80ff : 0;

const PACKINGS = [
  { filename: 'plain', rotated: false, spriteSourceSize: WHOLE },
  { filename: 'rotated', rotated: true, spriteSourceSize: WHOLE },
  { filename: 'trimmed', rotated: false, spriteSourceSize: INKED },
  { filename: 'both', rotated: true, spriteSourceSize: INKED },
];

/** Packs the art four ways as TexturePacker does, amid red that must never show. */
function atlasUrl() {
  const sheet = png(SLOT * PACKINGS.length, SLOT, (sheetX, sheetY) => {
    const { rotated, spriteSourceSize: kept } = PACKINGS[Math.floor(sheetX / SLOT)]!;
    const [across, down] = [(sheetX % SLOT) - 2, sheetY - 2];
    // A clockwise turn makes the art's top row the right-hand column.
    const x = kept.x + (rotated ? down : across);
    const y = kept.y + (rotated ? kept.h - 1 - across : down);
    return isInside(x, y, kept) ? art(x, y) : 0xff0000ff;
  });
  const frames = PACKINGS.map((packing, index) => ({
    ...packing,
    frame: { ...packing.spriteSourceSize, x: index * SLOT + 2, y: 2 },
    trimmed: packing.spriteSourceSize === INKED,
    sourceSize: { w: WHOLE.w, h: WHOLE.h },
  }));
  const image = `data:image/png;base64,${sheet.toString('base64')}`;
  return `data:application/json,${encodeURIComponent(JSON.stringify({ frames, meta: { image } }))}`;
}

const FLIPS = [false, true].flatMap((flipX) => [false, true].map((flipY) => ({ flipX, flipY })));

test.each(FLIPS)('every packing draws the art with flipX $flipX, flipY $flipY', async (flips) => {
  const page = await openBlank();
  const drawn = await page.evaluate(
    async ({ url, flips }) => {
      const { Engine, Sprite, loadAtlas, sliceSpriteSheet } = window.waggle;
      const atlas = await loadAtlas(url);
      return atlas.names.map((name) => {
        const frame = atlas.frame(name);
        const cells = sliceSpriteSheet(frame, { frameWidth: 4, frameHeight: 4 });
        const pictures = [frame, ...cells].map((shown) => {
          const { width, height } = shown;
          const canvas = Object.assign(document.createElement('canvas'), { width, height });
          const engine = new Engine(canvas, { background: 'transparent', pixelArt: true });
          Object.assign(engine.stage.add(new Sprite(shown)), flips);
          engine.render();
          const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
          engine.destroy();
          const view = new DataView(data.buffer);
          return Array.from({ length: width * height }, (_, index) => view.getUint32(index * 4));
        });
        return { name, pictures };
      });
    },
    { url: atlasUrl(), flips },
  );

  const cells = [0, 4].flatMap((y) => [0, 4, 8].map((x) => ({ x, y, w: 4, h: 4 })));
  const pictures = [WHOLE, ...cells].map(({ x, y, w, h }) =>
    Array.from({ length: w * h }, (_, index) => {
      const [column, row] = [index % w, Math.floor(index / w)];
      return art(
        x + (flips.flipX ? w - 1 - column : column),
        y + (flips.flipY ? h - 1 - row : row),
      );
    }),
  );
  expect(drawn).toEqual(PACKINGS.map(({ filename }) => ({ name: filename, pictures })));
});

/** The RGBA bytes of a sprite on a canvas of its own size. */
function drawSprite(source: { atlas: string; cut?: boolean } | { img: string }) {
  return openBlank().then((page) =>
    page.evaluate(async (source) => {
      const { Engine, Sprite, loadAtlas, sliceSpriteSheet } = window.waggle;
      let shown;
      if ('img' in source) {
        shown = document.body.appendChild(Object.assign(new Image(), { src: source.img }));
        shown.style.width = '3px';
        await shown.decode();
      } else {
        shown = (await loadAtlas(source.atlas)).frame('a');
        if (source.cut) shown = sliceSpriteSheet(shown, { frameWidth: 6, frameHeight: 8 })[1]!;
      }
      const sprite = new Sprite(shown);
      const { width, height } = sprite;
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const engine = new Engine(canvas, { background: 'transparent', pixelArt: true });
      engine.stage.add(sprite);
      engine.render();
      const copy = new OffscreenCanvas(width, height).getContext('2d')!;
      copy.drawImage(canvas, 0, 0);
      return [...copy.getImageData(0, 0, width, height).data];
    }, source),
  );
}

const dataUrl = (image: Buffer) => `data:image/png;base64,${image.toString('base64')}`;

test('an <img> is drawn whole, however small the page shows it', async () => {
  const image = png(12, 8, art);
  expect(await drawSprite({ img: dataUrl(image) })).toEqual([...PNG.sync.read(image).data]);
});

test('an atlas that was packed at twice the size draws at the size of the art', async () => {
  const image = dataUrl(png(12, 8, (x, y) => art(INKED.x + (x >> 1), INKED.y + (y >> 1))));
  const a = { frame: WHOLE, spriteSourceSize: { x: 10, y: 2 }, sourceSize: { w: 24, h: 16 } };
  const json = JSON.stringify({ frames: { a }, meta: { image, scale: '2' } });
  const atlas = `data:,${encodeURIComponent(json)}`;
  expect(await drawSprite({ atlas })).toEqual([...PNG.sync.read(png(12, 8, art)).data]);
  const right = png(6, 8, (x, y) => art(x + 6, y));
  expect(await drawSprite({ atlas, cut: true })).toEqual([...PNG.sync.read(right).data]);
});
