// WAGGLE_ASEPRITE names a folder of more .aseprite files, each beside its exported .json and .png.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openBlank, serveFolder } from '../../../../test-support/index.js';
import { aseprite, cel, layer } from '../files/assets/aseprite-files.js';
import { png, tempFolder } from '../files/assets/fixtures.js';

const OTHER_FILES = process.env.WAGGLE_ASEPRITE;
const CANVAS_MODES = `source-over multiply screen overlay darken lighten color-dodge color-burn
  hard-light soft-light difference exclusion hue saturation color luminosity`.split(/\s+/);

/** Each clip, with its frames as RGBA bytes. */
async function readClips(folder: string, names: string[]) {
  const [page, url] = await Promise.all([openBlank(), serveFolder(folder)]);
  return page.evaluate(
    (urls) =>
      Promise.all(
        urls.map(async (url) =>
          Object.entries((await window.waggle.loadAseprite(url)).clips).map(([name, clip]) => {
            const frames = (clip.frames as import('../../src/index.js').Frame[]).map((frame) => {
              const ctx = new OffscreenCanvas(frame.width, frame.height).getContext('2d')!;
              ctx.drawImage(frame.image, -frame.source.x, -frame.source.y);
              return ctx.getImageData(0, 0, frame.width, frame.height).data.join();
            });
            return { ...clip, name, frames };
          }),
        ),
      ),
    names.map((name) => url + name),
  );
}

test("each frame blends as a canvas does, but for Aseprite's rounding", async () => {
  const width = 64;
  const row = (seed: number, alpha: (x: number) => number) =>
    Array.from({ length: width * 4 }, (_, at) =>
      at % 4 === 3 ? alpha(at >> 2) : (at * at * seed + seed * 7) % 256,
    );
  const [under, top] = [row(37, () => 255), row(101, (x) => (x % 2 ? 255 : 128))];
  const frames = CANVAS_MODES.map((_, mode) => [
    cel(0, under, { width }),
    cel(mode + 1, top, { width }),
  ]);
  frames[0]!.unshift(layer(), ...CANVAS_MODES.map((_, mode) => layer({ mode })));
  const [clips] = await readClips(tempFolder({ 'a.ase': aseprite({ width }, ...frames) }), [
    'a.ase',
  ]);

  const expected = await (
    await openBlank()
  ).evaluate(
    async ({ under, top, modes, width }) => {
      const image = await createImageBitmap(new ImageData(new Uint8ClampedArray(top), width));
      return modes.map((mode) => {
        const ctx = new OffscreenCanvas(width, 1).getContext('2d')!;
        ctx.putImageData(new ImageData(new Uint8ClampedArray(under), width), 0, 0);
        ctx.globalCompositeOperation = mode as GlobalCompositeOperation;
        ctx.drawImage(image, 0, 0);
        return [...ctx.getImageData(0, 0, width, 1).data];
      });
    },
    { under, top, modes: CANVAS_MODES, width },
  );
  expect(clips![0]!.frames).toHaveLength(16);
  for (const [mode, bytes] of clips![0]!.frames.entries()) {
    const errors = bytes
      .split(',')
      .map((byte, at) => Math.abs(Number(byte) - expected[mode]![at]!));
    expect(Math.max(...errors), CANVAS_MODES[mode]).toBeLessThanOrEqual(3);
  }
});

test.runIf(OTHER_FILES)('other files match their exports', async () => {
  const names = readdirSync(OTHER_FILES!).filter((name) => name.endsWith('.aseprite'));
  const exports = names.map((name) => name.replace(/aseprite$/, 'json'));
  expect(names).not.toEqual([]);
  expect(await readClips(OTHER_FILES!, names)).toEqual(await readClips(OTHER_FILES!, exports));
});

test.each([
  ['gray', 'alphaChnl=0 redChnl=4', [0xffffffff, 0x000000ff], [255, 255, 255, 255, 0, 0, 0, 0]],
  ['colored', 'alphaChnl=4', [0xff0000ff, 0x000000ff], [255, 0, 0, 255, 0, 0, 0, 255]],
  ['outlined', 'alphaChnl=1', [0x000000ff, 0], [0, 0, 0, 255, 0, 0, 0, 0]],
])("a BMFont's %s page", async (_, channels, colors, expected) => {
  const font = `common lineHeight=1 ${channels}\npage id=0 file="a.png"
    char id=65 x=0 y=0 width=2 height=1 xoffset=0 yoffset=0 xadvance=2`;
  const url = await serveFolder(
    tempFolder({ 'a.fnt': font, 'a.png': png(2, 1, (x) => colors[x]!) }),
  );
  const bytes = await (
    await openBlank()
  ).evaluate(async (url) => {
    const ctx = new OffscreenCanvas(2, 1).getContext('2d')!;
    ctx.drawImage((await window.waggle.loadBitmapFont(url)).glyphs.get(65)!.frame.image, 0, 0);
    return [...ctx.getImageData(0, 0, 2, 1).data];
  }, `${url}a.fnt`);
  expect(bytes).toEqual(expected);
});
