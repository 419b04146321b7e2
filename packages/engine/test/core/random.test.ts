import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Random, record, replay } from 'waggle-engine';

test('the sequence of a seed never changes, since recordings depend on it', () => {
  const random = new Random(1);
  expect([random.float(), random.float()]).toEqual([0.6270739405881613, 0.002735721180215478]);
  random.seed = 1;
  expect(random.float()).toBe(0.6270739405881613);
});

test('fractional and large seeds differ', () => {
  const firsts = [0, 0.1, 0.2, 2 ** 32, 2 ** 33].map((seed) => new Random(seed).float());
  expect(new Set(firsts).size).toBe(5);
});

test('results stay in range, and a shuffle loses nothing', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const random = new Random(seed);
      const rolls = Array.from({ length: 200 }, () => random.integer(-1, 2));
      expect(new Set(rolls)).toEqual(new Set([-1, 0, 1, 2]));
      expect(Math.floor(random.float(5, 6))).toBe(5);
      expect('abc').toContain(random.pick([...'abc']));
      expect(random.shuffle([1, 2, 3, 4]).sort()).toEqual([1, 2, 3, 4]);
    }),
  );
});

test('a shuffle reaches every order', () => {
  const random = new Random(1);
  expect(new Set(Array.from({ length: 99 }, () => random.shuffle([1, 2, 3]).join())).size).toBe(6);
});

test('an empty range is refused', () => {
  expect(() => new Random(1).pick([])).toThrow('an array of 0');
  expect(() => new Random(1).integer(3, 1)).toThrow('max must be');
});

test('a string is a seed, and stands for the same number for ever', () => {
  expect(new Random('foobar').seed).toBe(0xbf9cf968);
  const seeds = ['', '2027-01-02', '2027-01-03', '2027-02-01', '😀', '😁'];
  expect(new Set(seeds.map((seed) => new Random(seed).float())).size).toBe(seeds.length);
  const daily = new Random('2027-01-02');
  expect(new Random(daily.seed).float()).toBe(daily.float());
});

test("an engine's string seed comes back from a recording", () => {
  const engine = Engine.headless({ seed: '2027-01-02' });
  const recorder = record(engine);
  engine.step();
  const other = Engine.headless();
  replay(other, JSON.parse(JSON.stringify(recorder.recording)));
  expect(other.random.seed).toBe(engine.random.seed);
  expect(other.random.float()).toBe(new Random('2027-01-02').float());
});
