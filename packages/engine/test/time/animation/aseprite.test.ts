import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AnimatedSprite, Engine, loadAseprite } from '../../../src/index.js';
import { png, tempFolder } from '../../files/assets/fixtures.js';

const entries = [100, 100, 100, 200].map((duration, index) => ({
  filename: `hero ${index}.aseprite`,
  frame: { x: index * 4, y: 0, w: 4, h: 4 },
  duration,
}));
const FORMS = { array: entries, hash: Object.fromEntries(entries.map((e) => [e.filename, e])) };

function load(frameTags: unknown, frames: unknown = entries) {
  const json = JSON.stringify({ frames, meta: { image: 'hero.png', frameTags } });
  return loadAseprite(join(tempFolder({ 'hero.json': json, 'hero.png': png(16, 4) }), 'hero.json'));
}

test.each([
  ['forward', undefined, '01201201'],
  ['forward', '2', '01201222'],
  ['reverse', '1', '21000000'],
  ['pingpong', undefined, '01210121'],
  ['pingpong', '3', '01210122'],
  ['pingpong_reverse', '2', '21012222'],
])('a %s tag with repeat %s', async (direction, repeat, expected) => {
  for (const frames of Object.values(FORMS)) {
    const { clips } = await load([{ name: 'walk', from: 0, to: 2, direction, repeat }], frames);
    const engine = Engine.headless();
    const sprite = engine.stage.add(new AnimatedSprite(clips));
    const shown = [...expected].map(() => [sprite.frame.source.x / 4, engine.step(6)][0]);
    expect(shown.join('')).toBe(expected);
  }
});

test('times follow their frames, names may repeat, and no tags give one clip', async () => {
  const tag = { name: 'Tag', from: 2, to: 3 };
  const { clips, frame } = await load([tag, { ...tag, direction: 'reverse' }]);
  expect(clips).toMatchObject({
    Tag: { frameTime: [0.1, 0.2] },
    'Tag 2': { frameTime: [0.2, 0.1] },
  });
  expect(clips.Tag!.frames[0]).toBe(frame('hero 2.aseprite'));
  expect((await load(undefined)).clips.default!.frames).toHaveLength(4);
});

test.each([
  [[{ name: 'a', from: 0, to: 4 }], '"to" of tag "a" must be from 0 to 3'],
  [[{ name: 'a', from: 0, to: 1, direction: 'up' }], '"direction" of tag "a"'],
  [[{ name: 'a', from: 0, to: 1, repeat: '-1' }], '"repeat" of tag "a"'],
  [[null], "A tag's name"],
  [7, '"meta.frameTags"'],
])('%j is refused', async (tags, message) => {
  await expect(load(tags)).rejects.toThrow(new RegExp(`hero\\.json: ${message}`));
});
