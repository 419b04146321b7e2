// A damaged atlas must end in frames that work, or in an error that explains itself.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AnimatedSprite, Engine, Sprite, loadAseprite, loadAtlas } from '../../../src/index.js';
import { eachDamaged, expectClearError } from '../../support/damage.js';
import { png, tempFolder } from './fixtures.js';

const QUIET = { onWarning() {} };
const PLAIN = { frame: { x: 0, y: 0, w: 4, h: 2 }, duration: 800 };
const PACKED = {
  frame: { x: 4, y: 0, w: 3, h: 2 },
  rotated: true,
  trimmed: true,
  spriteSourceSize: { x: 1, y: 1, w: 3, h: 2 },
  sourceSize: { w: 5, h: 4 },
  duration: 100,
};
const named = (entry: object, filename: string) => ({ filename, ...entry });
const frameTags = [
  { name: 'walk', from: 0, to: 1, direction: 'pingpong_reverse' },
  { name: 'hop', from: 1, to: 1, direction: 'forward', repeat: '2' },
];
const meta = { image: 'sheet.png', frameTags };
const FORMS = {
  hash: { frames: { a: PLAIN, b: PACKED }, meta },
  array: { frames: [named(PLAIN, 'a'), named(PACKED, 'b')], meta },
  multipack: {
    textures: [
      { image: 'sheet.png', frames: [named(PLAIN, 'a')] },
      { image: 'sheet.png', frames: [named(PACKED, 'b')] },
    ],
  },
};

const XML = `<TextureAtlas imagePath="sheet.png"><SubTexture name="a" x="4" y="0" width="2" height="3"
 rotated="true" frameX="-1" frameY="-1" frameWidth="5" frameHeight="4" /></TextureAtlas>`;

test.each([...Object.entries(FORMS), ['XML', XML] as const])(
  'the %s form, as an atlas and as Aseprite',
  async (form, data) => {
    const path = join(tempFolder({ 'sheet.png': png(8, 4) }), 'sheet.json');
    const use = async (text: string) => {
      writeFileSync(path, text);
      const engine = Engine.headless();
      const atlas = await loadAtlas(path, QUIET).catch(expectClearError);
      for (const name of atlas?.names ?? []) engine.stage.add(new Sprite(atlas!.frame(name)));
      const { clips = {} } = (await loadAseprite(path, QUIET).catch(expectClearError)) ?? {};
      for (const playing of Object.keys(clips))
        engine.stage.add(new AnimatedSprite(clips, { playing }));
      engine.step(120);
      for (const { width, height } of engine.stage.children)
        expect(Number.isFinite(width + height)).toBe(true);
      return { frames: atlas?.names, clips: Object.keys(clips) };
    };
    // The control: a loader that refused everything would pass the rest.
    const clean = typeof data === 'string' ? data : JSON.stringify(data);
    const { frames, clips } = await use(clean);
    expect(frames).toEqual(form === 'XML' ? ['a'] : ['a', 'b']);
    if (form === 'hash' || form === 'array')
      expect(clips).toEqual(expect.arrayContaining(['walk', 'hop']));

    let survivors = 0;
    await eachDamaged(clean, async (text) => {
      if ((await use(text)).frames) survivors++;
    });
    expect(survivors).toBeGreaterThan(0);
  },
);
