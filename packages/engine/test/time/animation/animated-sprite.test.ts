import { expect, test } from 'vitest';
import { AnimatedSprite, Engine, sliceSpriteSheet, type Clip } from '../../../src/index.js';

const frames = sliceSpriteSheet({ width: 24, height: 8 } as ImageBitmap, {
  frameWidth: 8,
  frameHeight: 8,
});

function setUp(clip: Partial<Clip>, stepLength = 0.1) {
  const engine = Engine.headless({ stepLength });
  const clips = { main: { frames, ...clip }, idle: { frames: [frames[2]!] } };
  const sprite = engine.stage.add(new AnimatedSprite(clips));
  const ends: [string, number][] = [];
  sprite.onEnd((name) => ends.push([name, engine.time.step]));
  const trace = (steps: number) =>
    Array.from({ length: steps }, () => [frames.indexOf(sprite.frame), engine.step()][0]).join('');
  return { engine, sprite, ends, trace };
}

test('with frame times of 800, 100 and 100 ms, frames start at 800, 900 and 1000 ms', () => {
  const { engine, sprite } = setUp({ frameTime: [0.8, 0.1, 0.1] }, 1 / 60);
  const starts: number[][] = [];
  sprite.onFrame((index) => starts.push([index, Math.round(engine.time.elapsed * 1000)]));
  engine.step(108);
  expect(starts).toEqual([
    [0, 17],
    [1, 800],
    [2, 900],
    [0, 1000],
    [1, 1800],
  ]);
});

test.each<[Partial<Clip>, string, number?]>([
  [{}, '012012012'],
  [{ mode: 'once' }, '012222222', 3],
  [{ passes: 2 }, '012012222', 6],
  [{ mode: 'pingPong' }, '012101210'],
  [{ mode: 'pingPong', passes: 1 }, '012222222', 3],
  [{ mode: 'pingPong', passes: 2 }, '012100000', 5],
  [{ mode: 'pingPong', frames: frames.slice(0, 2) }, '010101010'],
  [{ mode: 'pingPong', frames: frames.slice(0, 1), passes: 2 }, '000000000', 2],
  [{ frameTime: 0.05 }, '021021021'],
])('case %#', (clip, expected, endStep) => {
  const { trace, ends, sprite } = setUp(clip);
  expect(trace(9)).toBe(expected);
  expect([ends, sprite.done]).toEqual(endStep ? [[['main', endStep]], true] : [[], false]);
});

test('asking for the clip that plays changes nothing, unless it is restarted', () => {
  const { engine, sprite, trace } = setUp({});
  sprite.update = () => sprite.play('main');
  expect(trace(4)).toBe('0120');
  sprite.play('main', { restart: true });
  expect(trace(2)).toBe('01');
  sprite.speed = 0.5;
  expect(trace(4)).toBe('2200');
  engine.pause();
  expect(trace(4)).toBe('1111');
});

test('the end handler may play another clip or destroy the sprite', () => {
  const { engine, sprite } = setUp({ mode: 'once' });
  sprite.onEnd(() => sprite.play('idle'));
  engine.step(5);
  expect([sprite.playing, sprite.done]).toEqual(['idle', false]);
  let calls = 0;
  sprite.speed = Infinity;
  sprite.onFrame(() => (calls++, sprite.destroy()));
  engine.step(2);
  expect(calls).toBe(1);
});

test('mistakes are named', () => {
  // @ts-expect-error -- No such clip.
  expect(() => setUp({}).sprite.play('idel')).toThrow('Nearest names: "idle"');
  expect(() => setUp({ frames: [] })).toThrow('The frames of clip "main"');
  expect(() => setUp({ frames: [frames[9]!] })).toThrow('Each frame of clip "main"');
  expect(() => setUp({ frameTime: [1, 1] })).toThrow('an array of 3');
  expect(() => setUp({ frameTime: 0 })).toThrow('0.001 seconds or more');
  expect(() => setUp({ mode: 'bounce' as never })).toThrow('loop, once, pingPong');
  expect(() => new AnimatedSprite(frames as never)).toThrow('{ walk: { frames } }');
});

test('a handler can hold a fast clip on the frame that it was told of', () => {
  const engine = Engine.headless();
  const frames = Array(8).fill({ width: 4, height: 4 });
  const sprite = engine.stage.add(new AnimatedSprite({ spin: { frames, frameTime: 0.004 } }));
  sprite.onFrame((index) => (sprite.speed = index === 2 ? 0 : 1));
  engine.step(5);
  expect(sprite.frameIndex).toBe(2);
});
