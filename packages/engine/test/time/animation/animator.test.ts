import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Animator,
  Engine,
  Entity,
  Sprite,
  sliceSpriteSheet,
  type KeyframeClip,
} from '../../../src/index.js';

const picture = (width: number) =>
  sliceSpriteSheet({ width, height: 8 } as ImageBitmap, { frameWidth: width, frameHeight: 8 })[0]!;
const [narrow, wide] = [picture(8), picture(16)];
const slide = {
  arm: {
    x: [
      [0, 0],
      [0.4, 4],
    ],
  },
} as const;

function setUp(clip: Partial<KeyframeClip>) {
  const engine = Engine.headless({ stepLength: 0.1 });
  const root = engine.stage.add(new Entity());
  const arm = root.add(new Entity()).add(new Sprite(narrow, { name: 'arm', scaleY: 2, y: 5 }));
  const animator = new Animator(root, {
    main: { duration: 0.4, parts: slide, ...clip },
    idle: { duration: 1, parts: {} },
    far: { duration: 1, parts: { arm: { x: [[0, 100]] } } },
  });
  const heard: string[] = [];
  animator.onEvent((name) => heard.push(`${name}@${engine.time.step}`));
  animator.onEnd((name) => heard.push(`end of ${name}@${engine.time.step}`));
  const trace = (steps: number) =>
    Array.from({ length: steps }, () => (engine.step(), Math.round(arm.x * 100) / 100));
  return { engine, root, arm, animator, heard, trace };
}

test.each([
  [{}, [1, 2, 3, 0, 1, 2, 3, 0, 1], []],
  [{ mode: 'once' }, [1, 2, 3, 4, 4, 4, 4, 4, 4], ['end of main@4']],
  [{ passes: 2 }, [1, 2, 3, 0, 1, 2, 3, 4, 4], ['end of main@8']],
  [{ mode: 'pingPong' }, [1, 2, 3, 4, 3, 2, 1, 0, 1], []],
  [{ mode: 'pingPong', passes: 2 }, [1, 2, 3, 4, 3, 2, 1, 0, 0], ['end of main@8']],
  [{ ease: 'quadIn' }, [0.25, 1, 2.25, 0, 0.25, 1, 2.25, 0, 0.25], []],
  [
    {
      parts: {
        arm: {
          x: [
            [0.2, 1],
            [0.2, 5],
            [0.4, 9, 'quadIn'],
          ],
        },
      },
      mode: 'once',
    },
    [1, 5, 6, 9, 9, 9, 9, 9, 9],
    ['end of main@4'],
  ],
] as const)('a clip with %j', (clip, places, ends) => {
  const { trace, heard } = setUp(clip);
  expect([trace(9), heard]).toEqual([places, ends]);
});

test('values count from the first pose, which another clip brings back', () => {
  const at = (value: number) => [[0, value]] as const;
  const keys = {
    x: at(1),
    y: at(2),
    rotation: at(3),
    scaleX: at(4),
    scaleY: at(5),
    alpha: at(0.5),
  };
  const { arm, animator } = setUp({ parts: { arm: keys } });
  const pose = () => [arm.x, arm.y, arm.rotation, arm.scaleX, arm.scaleY, arm.alpha];
  expect(pose()).toEqual([1, 7, 3, 4, 10, 0.5]);
  animator.play('idle');
  expect(pose()).toEqual([0, 5, 0, 1, 2, 1]);
});

test('a frame of another size keeps the joint in place', () => {
  const { engine, arm, animator } = setUp({
    parts: {
      arm: {
        ...slide.arm,
        frame: [
          [0, narrow],
          [0.2, wide],
        ],
      },
    },
  });
  engine.step(2);
  expect([arm.frame, arm.centerX]).toEqual([wide, expect.closeTo(6)]);
  animator.play('idle');
  expect([arm.frame, arm.x]).toEqual([narrow, 0]);
});

test('events come in order, once at a turn, with the parts in place', () => {
  const { engine, arm, animator, heard } = setUp({
    mode: 'pingPong',
    events: [
      [0, 'a'],
      [0.1, 'b'],
      [0.1, 'c'],
      [0.4, 'd'],
    ],
  });
  animator.onEvent((name) => name === 'd' && heard.push(`x ${arm.x}`));
  engine.step(8);
  expect(heard.join()).toBe('a@1,b@1,c@1,d@4,x 4,b@7,c@7,a@8');
});

test('no speed skips an event', () => {
  const property = fc.property(fc.integer({ min: 1, max: 200 }), (speed) => {
    const { engine, animator, heard } = setUp({ events: [[0.13, 'a']] });
    animator.speed = speed;
    engine.step(4);
    expect(heard.length).toBe(speed);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('the old clip goes on unheard during a fade, and a fade that is cut short does not jump', () => {
  const { animator, trace, heard } = setUp({ mode: 'once', events: [[0.2, 'a']] });
  animator.play('idle', { fade: 0.4 });
  expect(trace(2)).toEqual([0.75, 1]);
  animator.play('far', { fade: 0.4 });
  expect([trace(5), heard]).toEqual([[25.56, 50, 75, 100, 100], []]);
});

test('a fade out of a somersault does not unwind it', () => {
  const { engine, arm, animator } = setUp({ parts: { arm: { rotation: [[0, Math.PI * 2]] } } });
  animator.play('idle', { fade: 0.2 });
  engine.step();
  expect(Math.cos(arm.rotation)).toBeCloseTo(1);
});

test('a handler may change the clip, and a held clip leaves the parts to the game', () => {
  const { arm, animator, trace } = setUp({ mode: 'once' });
  animator.onEnd(() => animator.play('far', { fade: 0.2 }));
  expect(trace(6)).toEqual([1, 2, 3, 4, 52, 100]);
  animator.speed = 0;
  arm.x = 7;
  expect(trace(1)).toEqual([7]);
});

test('bad clips are refused with their cause', () => {
  const make = (clip: object) => () => setUp(clip);
  expect(make({ parts: { arn: {} } })).toThrow(/part.*arn.*arm/);
  expect(make({ parts: { arm: { angle: [] } } })).toThrow('rotation');
  expect(make({ parts: { arm: { x: [0, 1] } } })).toThrow('[time, value]');
  expect(
    make({
      parts: {
        arm: {
          x: [
            [0.3, 1],
            [0.1, 2],
          ],
        },
      },
    }),
  ).toThrow('from 0.3 to 0.4');
  expect(make({ parts: { arm: { x: [[0, NaN]] } } })).toThrow('arm.x of clip "main"');
  expect(make({ duration: 0 })).toThrow('duration');
  expect(make({ ease: 'wobble' })).toThrow('easing');
  expect(() => setUp({}).animator.play('idle', { fade: -1 })).toThrow('fade');
});
