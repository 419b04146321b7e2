import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { afterEach, describe, expect, expectTypeOf, test, vi } from 'vitest';
import { Engine, MemoryStore, SaveSlot, type SaveSlotOptions } from '../../../src/index.js';

const engine = Engine.headless();

const defaults = { best: 0, items: [] as string[] };
type Data = typeof defaults;

function setUp(text?: string, options: Partial<SaveSlotOptions<Data>> = {}) {
  const store = new MemoryStore(text === undefined ? {} : { game: text });
  return { store, slot: new SaveSlot('game', { engine, version: 1, defaults, store, ...options }) };
}

function fail(name: string): never {
  throw new DOMException('Refused', name);
}

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
afterEach(() => {
  vi.unstubAllGlobals();
  warn.mockClear();
});

test('gives fresh defaults until something is saved, and then that', () => {
  const { slot } = setUp();
  slot.load().items.push('key');
  expect(slot.load()).toEqual({ best: 0, items: [] });
  expect(slot.problem).toBeNull();
  expect(slot.save({ best: 3, items: ['map'] })).toEqual({ ok: true });
  expect(slot.load()).toEqual({ best: 3, items: ['map'] });
  expect(slot.clear()).toEqual({ ok: true });
  expect(slot.load()).toEqual(defaults);
  expectTypeOf(slot.load()).toEqualTypeOf<Data>();
});

test('uses localStorage by default', () => {
  vi.stubGlobal('localStorage', new MemoryStore());
  new SaveSlot('game', { engine, version: 4, defaults: 0 }).save(7);
  expect(localStorage.getItem('game')).toBe('{"version":4,"data":7}');
});

test.each([
  [{ version: 0 }, '`version` must be a whole number from 1, but got 0'],
  [{ version: 2, migrations: { 1: () => 0 } }, 'must be the version that it makes'],
  [{ version: 2, migrations: { 3: () => 0 } }, 'at most 2, but got "3"'],
  [{ version: 2, migrations: { 2: 5 } }, 'migrations[2] must be a function'],
  [{ defaults: { best: Infinity } }, 'defaults.best is Infinity'],
  [{ defaults: undefined }, 'defaults is undefined'],
  [{ store: new Map() }, '`store` must be like localStorage'],
])('refuses the options %o', (options, message) => {
  expect(() => setUp(undefined, options as never)).toThrow(message);
});

describe('migrations', () => {
  const migrations = {
    11: (old: { score: number }) => ({ best: old.score, items: [] }),
    9: () => fail('NotNeeded'),
    10: (old: number) => ({ score: old * 2 }),
  };

  test('run in order from the stored version, and loading writes nothing', () => {
    const text = '{"version":9,"data":4}';
    const { slot, store } = setUp(text, { version: 11, migrations });
    expect(slot.load()).toEqual({ best: 8, items: [] });
    expect(store.getItem('game')).toBe(text);
    expect(slot.save(slot.load()).ok).toBe(true);
    expect(store.getItem('game')).toBe('{"version":11,"data":{"best":8,"items":[]}}');
  });

  test('do not run again when the loaded data is saved', () => {
    const migrate = vi.fn(() => defaults);
    const { slot } = setUp('{"version":1,"data":4}', { version: 2, migrations: { 2: migrate } });
    slot.save(slot.load());
    expect(migrate).toHaveBeenCalledOnce();
  });
});

describe.each([
  ['cut short', '{"version":1,"da', {}, 'corrupt', 'is not a save'],
  ['empty', '', {}, 'corrupt', 'is not a save'],
  ['null', 'null', {}, 'corrupt', 'it has no version'],
  ["another program's", '{"best":3}', {}, 'corrupt', 'it has no version'],
  ['without data', '{"version":1}', {}, 'corrupt', 'data is undefined'],
  ['out of range', '{"version":1,"data":[1e999]}', {}, 'corrupt', 'data[0] is Infinity'],
  [
    'of the wrong shape',
    '{"version":1,"data":null}',
    { validate: (data: Data) => data.best >= 0 },
    'corrupt',
    '`validate` refused',
  ],
  ['newer', '{"version":2,"data":{}}', {}, 'newer', 'version is 2, newer than 1'],
  [
    'without a migration',
    '{"version":1,"data":{}}',
    { version: 2 },
    'migration',
    'no migrations[2]',
  ],
  [
    'thrown on by a migration',
    '{"version":1,"data":{}}',
    { version: 2, migrations: { 2: () => fail('QuotaExceededError') } },
    'migration',
    'to version 2 failed (Refused)',
  ],
  [
    'lost by a migration',
    '{"version":1,"data":{}}',
    { version: 2, migrations: { 2: () => {} } },
    'migration',
    'data is undefined',
  ],
])('a save that is %s', (_name, text, options, reason, message) => {
  test('is reported, and the defaults are given', () => {
    const { slot } = setUp(text, options);
    expect(slot.load()).toEqual(defaults);
    expect(slot.problem).toEqual({ reason, message: expect.stringContaining(message) });
    expect(slot.problem?.message).toContain('"game"');
  });

  test('is not written over, whether or not it was loaded', () => {
    const { slot, store } = setUp(text, options);
    expect(slot.save(defaults)).toMatchObject({ ok: false, reason });
    slot.load();
    expect(slot.save(defaults)).toMatchObject({ ok: false, reason });
    expect(store.getItem('game')).toBe(text);
  });

  test('is backed up when the game overwrites it', () => {
    const { slot, store } = setUp(text, options);
    expect(slot.save({ best: 1, items: [] }, { overwrite: true }).ok).toBe(true);
    expect(slot.save({ best: 2, items: [] }, { overwrite: true }).ok).toBe(true);
    expect(store.getItem('game.backup')).toBe(text);
    expect(slot.load().best).toBe(2);
  });
});

test('a newer save that another tab wrote after loading is kept', () => {
  const { slot, store } = setUp();
  slot.save(slot.load());
  store.setItem('game', '{"version":2,"data":5}');
  expect(slot.save(defaults)).toMatchObject({ ok: false, reason: 'newer' });
});

describe('failing storage', () => {
  const saved = '{"version":1,"data":{"best":9,"items":[]}}';

  test.each([
    ['missing', () => undefined],
    ['null', () => null],
    ['blocked', () => fail('SecurityError')],
    ['blocked at each call', () => ({ getItem: () => fail('SecurityError') })],
    ['asynchronous', () => ({ getItem: async () => saved })],
  ])('that is %s gives the defaults and a reason', (_name, get) => {
    vi.stubGlobal('localStorage', undefined);
    Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
    const slot = new SaveSlot('game', { engine, version: 1, defaults });
    expect(slot.load()).toEqual(defaults);
    expect(slot.problem?.reason).toBe('unavailable');
    expect(slot.save(defaults)).toMatchObject({ ok: false, reason: 'unavailable' });
    expect(slot.clear()).toMatchObject({ ok: false, reason: 'unavailable' });
  });

  test.each(['QuotaExceededError', 'NS_ERROR_DOM_QUOTA_REACHED'])(
    'with %s keeps the earlier save',
    (name) => {
      const { slot, store } = setUp(saved);
      slot.load();
      store.setItem = () => fail(name);
      expect(slot.save(defaults)).toEqual({
        ok: false,
        reason: 'full',
        message: 'Could not save "game": Refused',
      });
      expect(slot.load().best).toBe(9);
    },
  );

  test.each([null, undefined, 'text', Symbol('odd'), Object.create(null)])(
    'may throw %o',
    (thrown) => {
      const { slot, store } = setUp();
      store.setItem = () => {
        throw thrown;
      };
      expect(slot.save(defaults)).toMatchObject({ ok: false, reason: 'unavailable' });
    },
  );

  test('that comes back does not let the defaults replace a good save', () => {
    const { slot, store } = setUp(saved);
    vi.spyOn(store, 'getItem').mockImplementationOnce(() => fail('SecurityError'));
    expect(slot.save(slot.load())).toMatchObject({ ok: false, reason: 'unavailable' });
    expect(slot.load().best).toBe(9);
    expect(slot.save(defaults).ok).toBe(true);
  });

  test('in a second load does not let the defaults replace the save either', () => {
    const { slot, store } = setUp(saved);
    slot.load();
    vi.spyOn(store, 'getItem').mockImplementationOnce(() => fail('SecurityError'));
    expect(slot.save(slot.load())).toMatchObject({ ok: false, reason: 'unavailable' });
    expect(store.getItem('game')).toBe(saved);
  });

  test('with no room for the backup overwrites nothing', () => {
    const { slot, store } = setUp('broken');
    vi.spyOn(store, 'setItem').mockImplementationOnce(() => fail('QuotaExceededError'));
    expect(slot.save(defaults, { overwrite: true })).toMatchObject({ reason: 'full' });
    expect(store.getItem('game')).toBe('broken');
  });
});

describe('values', () => {
  const anySlot = () =>
    new SaveSlot<unknown>('any', {
      engine,
      version: 1,
      defaults: 'earlier',
      store: new MemoryStore(),
    });
  const circle = { list: [] as unknown[] };
  circle.list.push(circle);
  let deep: unknown[] = [];
  for (let i = 0; i < 100_000; i++) deep = [deep];

  test.each<[string, unknown, string]>([
    ['NaN', { times: [1, 2, NaN] }, 'data.times[2]'],
    ['-Infinity', { 'best time': -Infinity }, 'data["best time"]'],
    ['Map', { a: { b: new Map() } }, 'data.a.b'],
    ['Set', [new Set()], 'data[0]'],
    ['Date', { at: new Date(0) }, 'data.at'],
    ['Uint8Array', new Uint8Array(1), 'data'],
    [
      'Hero',
      [
        new (class Hero {
          x = 1;
        })(),
      ],
      'data[0]',
    ],
    ['a subclass of Array', new (class List extends Array {})(), 'data'],
    ['undefined', { gone: undefined }, 'data.gone'],
    ['undefined', new Array(2), 'data[0]'],
    ['a function', { toJSON: () => 1 }, 'data.toJSON'],
    ['a bigint', { big: 1n }, 'data.big'],
    ['symbol', { a: { [Symbol()]: 1 } }, 'data.a'],
    ['property of an array', Object.assign([1], { total: 1 }), 'data.total'],
    ['circular', circle, 'data.list[0]'],
    ['could not be read', deep, 'data'],
  ])('%s is refused with its path', (what, value, path) => {
    const slot = anySlot();
    expect(slot.save(value)).toEqual({
      ok: false,
      reason: 'invalid',
      path,
      message: expect.stringContaining(what),
    });
    expect(slot.load()).toBe('earlier');
  });

  test("-0, a shared object and another window's objects are kept", () => {
    const slot = anySlot();
    const shared = { x: -0 };
    expect(slot.save([shared, shared, runInNewContext('({ a: [1] })')]).ok).toBe(true);
    expect(slot.load()).toEqual([{ x: -0 }, { x: -0 }, { a: [1] }]);
  });

  test('a __proto__ key stays a key', () => {
    const slot = anySlot();
    slot.save(JSON.parse('{"__proto__":{"x":1}}'));
    expect(Object.entries(slot.load() as object)).toEqual([['__proto__', { x: 1 }]]);
  });

  test('`validate` refuses data that could not be loaded again', () => {
    const { slot } = setUp(undefined, { validate: ({ best }) => best >= 0 });
    expect(slot.save({ best: -1, items: [] })).toMatchObject({ ok: false, reason: 'invalid' });
  });

  test('all JSON is saved, and whatever is saved comes back equal', () => {
    const anything = fc.anything({
      withMap: true,
      withDate: true,
      withBigInt: true,
      withSparseArray: true,
    });
    fc.assert(fc.property(fc.jsonValue(), (value) => anySlot().save(value).ok));
    fc.assert(
      fc.property(anything, (value) => {
        const slot = anySlot();
        const { ok } = slot.save(value);
        expect(slot.load()).toEqual(ok ? value : 'earlier');
      }),
      { numRuns: 500 },
    );
  });
});

describe('two tabs', () => {
  const saved = (best: number) => `{"version":1,"data":{"best":${best},"items":[]}}`;
  function twoTabs(text?: string) {
    const { store, slot: one } = setUp(text);
    const other = new SaveSlot('game', { engine, version: 1, defaults, store });
    one.load();
    other.load();
    return { store, one, other };
  }

  test.each([undefined, saved(1)])('`save` refuses to replace what it has not seen', (text) => {
    const { store, one, other } = twoTabs(text);
    expect(other.save({ best: 30, items: [] })).toEqual({ ok: true });
    const data = { best: 2, items: [] };
    for (const slot of [one, one, new SaveSlot('game', { engine, version: 1, defaults, store })]) {
      expect(slot.save(data)).toMatchObject({ ok: false, reason: 'conflict', data });
    }
    expect(warn).toHaveBeenCalledTimes(3);
    expect(store.getItem('game')).toBe(saved(30));

    expect(one.save(data, { overwrite: true })).toEqual({ ok: true, backup: 'game.backup' });
    expect(one.save({ best: 3, items: [] })).toEqual({ ok: true });
    expect([store.getItem('game'), store.getItem('game.backup')]).toEqual([saved(3), saved(30)]);
  });

  test("an `update` that met another tab's write vouches only for the data that it returned", () => {
    const { one, other } = twoTabs();
    const old = one.load();
    other.save({ best: 30, items: [] });
    const { data } = one.update(({ items }) => void items.push('key'));
    for (const stale of [old, { ...old }])
      expect(one.save(stale)).toMatchObject({ reason: 'conflict' });
    data.best++;
    expect(one.save(data)).toEqual({ ok: true });
    expect(one.save(old)).toMatchObject({ reason: 'conflict' });
    expect(one.load()).toEqual({ best: 31, items: ['key'] });
    expect(one.save(old)).toEqual({ ok: true });
  });

  test('nothing that was stored is lost, whatever three tabs do and however storage fails', () => {
    const act = fc.record({
      tab: fc.nat(2),
      verb: fc.constantFrom('load', 'save', 'saveCopy', 'update', 'updateAndIgnore'),
      fails: fc.constantFrom(null, null, null, 'getItem' as const, 'setItem' as const),
    });
    fc.assert(
      fc.property(fc.array(act, { maxLength: 40, size: 'max' }), (acts) => {
        const store = new MemoryStore();
        const open = () => new SaveSlot('game', { engine, version: 1, defaults, store });
        const tabs = [0, 1, 2].map(() => ({ slot: open(), data: structuredClone(defaults) }));
        const stored: string[] = [];
        acts.forEach(({ tab: index, verb, fails }, step) => {
          const tab = tabs[index]!;
          const item = String(step);
          if (fails) store[fails] = () => fail('SecurityError');
          if (verb === 'load') tab.data = tab.slot.load();
          else if (verb.startsWith('save')) {
            tab.data.items.push(item);
            if (tab.slot.save(verb === 'save' ? tab.data : { ...tab.data }).ok) stored.push(item);
          } else {
            const result = tab.slot.update(({ items }) => void items.push(item));
            // A tab that ignores the result may replace its own change, but never another tab's.
            if (verb === 'update') tab.data = result.data;
            else tab.data.items.push(item);
            if (result.ok) stored.push(item);
          }
          if (fails) Reflect.deleteProperty(store, fails);
          expect(open().load().items).toEqual(expect.arrayContaining(stored));
        });
      }),
      { numRuns: 500 },
    );
  });

  test('`update` keeps every change, in any order', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), fc.string())), (changes) => {
        const { store, one, other } = twoTabs();
        for (const [isFirst, item] of changes) {
          (isFirst ? one : other).update(({ items }) => void items.push(item));
        }
        expect(one.load().items).toEqual(changes.map(([, item]) => item));
        expect(store.getItem('game.backup')).toBeNull();
      }),
    );
  });
});

describe('update', () => {
  const raise = (data: Data) => void data.best++;

  test('takes an edit or new data, but not a number that is returned by accident', () => {
    const { slot } = setUp();
    expect(slot.update(raise)).toEqual({ ok: true, data: { best: 1, items: [] } });
    expect(slot.update((data) => ({ ...data, best: 5 })).data.best).toBe(5);
    expect(slot.update(((data: Data) => data.best++) as never).data).toEqual({
      best: 6,
      items: [],
    });
    const counter = new SaveSlot('count', {
      engine,
      version: 1,
      defaults: 0,
      store: new MemoryStore(),
    });
    expect(counter.update((count) => count + 1)).toEqual({ ok: true, data: 1 });
  });

  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Plain JavaScript can return anything.
  type Change = (save: any) => unknown;
  function change(start: unknown, edit: Change, defaults = start) {
    const store = new MemoryStore({ any: JSON.stringify({ version: 1, data: start }) });
    const slot = new SaveSlot<unknown>('any', { engine, version: 1, defaults, store });
    return { result: slot.update(edit), stored: slot.load() };
  }
  const run = { level: 30, checkpoint: { x: 0 }, times: [2, 1], rows: [{ id: 1 }] };

  test.each<[unknown, Change, unknown]>([
    [run, (s) => (s.checkpoint = { x: 1 }), { ...run, checkpoint: { x: 1 } }],
    [run, (s) => (s.checkpoint = { x: 0 }), run],
    [run, (s) => (s.checkpoint = null), { ...run, checkpoint: null }],
    [run, (s) => s.times.sort(), { ...run, times: [1, 2] }],
    [run, (s) => s.rows.sort(), run],
    [run, (s) => s.rows.pop(), { ...run, rows: [] }],
    [run, (s) => s.times.splice(1), { ...run, times: [2] }],
    [run, (s) => (s.level = Math.max(s.level, 3)), run],
    [run, (s) => s.level < 3 && s.level++, run],
    [{}, (s) => (s.cave = { stars: 3 }), { cave: { stars: 3 } }],
    [[3, 2, 1], (s) => s.splice(2), [3, 2]],
    [[3, 2, 1], (s) => s.splice(10), [3, 2, 1]],
    [[[1], [2]], (s) => s.pop(), [[1]]],
    [[{ bag: ['key', 'map'] }], (s) => s[0].bag.splice(0, 1), [{ bag: ['map'] }]],
    [[3, 2, 1], (s) => s.sort().slice(0, 2), [1, 2]],
    [[3, 2, 1], () => [], []],
    [run, (s) => ({ ...s, times: s.times.sort(), level: 1 }), { ...run, times: [1, 2], level: 1 }],
  ])('on %j, %s stores what was meant', (start, edit, meant) => {
    expect(change(start, edit)).toEqual({ result: { ok: true, data: meant }, stored: meant });
    expect(warn).not.toHaveBeenCalled();
  });

  test('a result with none of the keys of a save whose defaults are empty is refused', () => {
    const { result, stored } = change({ cave: 3 }, () => ({ isBetter: false }), {});
    expect([result.ok, stored, warn.mock.calls.length]).toEqual([false, { cave: 3 }, 1]);
    expect(change({}, () => ({ cave: 1 })).stored).toEqual({ cave: 1 });
  });

  test('new data may drop a key that the defaults lack, or go back to defaults of null', () => {
    expect(change({ cave: 1 }, () => ({}), {}).stored).toEqual({});
    expect(change(run, () => null, null).stored).toBeNull();
  });

  test.each<[unknown, Change]>([
    [run, () => null],
    [run, () => 5],
    [run, (s) => ({ level: s.level })],
    [run, (s) => s.times.map(String)],
    [run, async (s) => void s.level++],
    [{ level: 2, earlier: { level: 1, earlier: null } }, (s) => s.earlier],
  ])('on %j, %s is in doubt, so it is refused aloud', (start, edit) => {
    expect(change(start, edit)).toMatchObject({ result: { reason: 'invalid' }, stored: start });
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('use braces'));
  });

  test('does not undo what its own change has saved', () => {
    const { slot } = setUp();
    expect(slot.update(() => void slot.update(raise))).toMatchObject({ reason: 'conflict' });
    expect(slot.load().best).toBe(1);
  });

  test.each(['getItem', 'setItem'] as const)('goes on in memory while %s fails', (method) => {
    const { slot, store } = setUp();
    slot.update(raise);
    const failing = vi.spyOn(store, method).mockImplementation(() => fail('SecurityError'));
    slot.update(raise);
    expect(slot.update(raise)).toMatchObject({
      ok: false,
      reason: 'unavailable',
      data: { best: 3 },
    });
    failing.mockRestore();
    expect(slot.update(raise)).toMatchObject({ ok: true, data: { best: 4 } });
  });

  test('does not put defaults over a save that comes back within reach', () => {
    const { slot, store } = setUp('{"version":1,"data":{"best":9,"items":[]}}');
    vi.spyOn(store, 'getItem').mockImplementationOnce(() => fail('SecurityError'));
    expect(slot.update(raise, { overwrite: true })).toMatchObject({ ok: false, data: { best: 1 } });
    expect(slot.update(raise)).toMatchObject({ ok: true, data: { best: 10 } });
  });

  test('keeps a save that it cannot read, or with `overwrite` backs it up', () => {
    const { slot, store } = setUp('broken');
    expect(slot.update(raise)).toMatchObject({ ok: false, reason: 'corrupt', data: { best: 1 } });
    expect(store.getItem('game')).toBe('broken');
    expect(slot.update(raise, { overwrite: true })).toMatchObject({ ok: true, data: { best: 2 } });
    expect(store.getItem('game.backup')).toBe('broken');
  });

  test.each([() => fail('Oops'), (data: Data) => void (data.best = NaN)])(
    'stores nothing of a change that fails',
    (change) => {
      const { slot } = setUp();
      slot.update(raise);
      expect(slot.update(change)).toMatchObject({ ok: false, reason: 'invalid' });
      expect(slot.update(raise).data.best).toBe(2);
    },
  );
});
