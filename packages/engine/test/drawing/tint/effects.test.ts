import { expect, test, vi } from 'vitest';
import {
  Background,
  Engine,
  Entity,
  Text,
  createTint,
  flash,
  typewrite,
} from '../../../src/index.js';

test('a flash gives back the earlier tint, also after a second hit', () => {
  const engine = Engine.headless();
  const tint = createTint({ color: 'red' });
  const hero = engine.stage.add(new Entity({ tint }));
  flash(hero);
  engine.step(4);
  flash(hero);
  engine.step(5);
  expect(hero.tint).not.toBe(tint);
  engine.step();
  expect(hero.tint).toBe(tint);
  flash(hero);
  hero.tint = null;
  engine.step(10);
  expect(hero.tint).toBe(null);
});

test('typed text keeps its lines and shows whole letters', () => {
  const engine = Engine.headless();
  const text = engine.stage.add(new Text('Hi 👩‍🚀 wonderful', { wrapWidth: 90 }));
  const { lines } = text;
  const letters: string[] = [];
  const onEnd = vi.fn();
  typewrite(text, { speed: 10, onLetter: (letter) => letters.push(letter), onEnd });
  expect(text.shownLength).toBe(0);
  engine.step(24);
  expect([letters, text.shownLength]).toEqual([['H', 'i', ' ', '👩‍🚀'], 8]);
  engine.step(200);
  expect(text.lines).toBe(lines);
  expect([lines.length, text.shownLength, onEnd.mock.calls.length]).toEqual([2, Infinity, 1]);
});

test('typing can be skipped, and new typing replaces the old', () => {
  const engine = Engine.headless();
  const text = engine.stage.add(new Text('First page'));
  const [first, second] = [vi.fn(), vi.fn()];
  typewrite(text, { onEnd: first });
  engine.step(10);
  text.text = 'Second page';
  const typing = typewrite(text, { onEnd: second });
  engine.step(4);
  expect(text.shownLength).toBe(2);
  typing.skip();
  engine.step(100);
  expect([text.shownLength, first.mock.calls.length, second.mock.calls.length]).toEqual([
    Infinity,
    0,
    1,
  ]);
});

test('a background scrolls on game time', () => {
  const engine = Engine.headless();
  const sky = engine.stage.add(
    new Background({ width: 8, height: 8 } as ImageBitmap, { speedX: -30 }),
  );
  engine.step(60);
  engine.pause();
  engine.step(60);
  expect(sky.scrollX).toBeCloseTo(-30);
});

test('bad options are named', () => {
  expect(() => createTint('red' as never)).toThrow('an object such as { color }');
  expect(() => createTint({ color: 0xff0000 as never })).toThrow('a CSS color');
  expect(() => createTint({ brightness: -1 })).toThrow('brightness must be');
  expect(() => typewrite(new Text(), { speed: 0 })).toThrow('speed must be');
  expect(() => new Background(Promise.resolve() as never)).toThrow('await its loading');
});
