import { join } from 'node:path';
import { expect, expectTypeOf, test, vi } from 'vitest';
import {
  loadAssets,
  loadImage,
  loadJson,
  optionalAsset,
  silence,
  type LoadOptions,
} from '../../../src/files/assets/index.js';
import { FILES } from './fixtures.js';

/** A manifest entry that the test settles. */
function pending() {
  const entry = {
    signal: undefined as AbortSignal | undefined,
    resolve: (_value: string) => {},
    reject: (_error: Error) => {},
    load: ({ signal }: LoadOptions) =>
      new Promise<string>((resolve, reject) => Object.assign(entry, { signal, resolve, reject })),
  };
  return entry;
}

test('gives each name its loaded value and type', async () => {
  const assets = await loadAssets({
    hero: loadImage(join(FILES, 'plain.png')),
    scores: (options) => loadJson<number[]>('data:,[3]', options),
  });
  expectTypeOf(assets).toEqualTypeOf<{ hero: ImageBitmap; scores: number[] }>();
  expect(assets).toMatchObject({ hero: { width: 7 }, scores: [3] });
});

test('starts all at once and reports progress in any order', async () => {
  const [a, b] = [pending(), pending()];
  const progress: number[] = [];
  const assets = loadAssets({ a: a.load, b: b.load }, { onProgress: (f) => progress.push(f) });
  b.resolve('B');
  await expect.poll(() => progress).toEqual([0, 0.5]);
  a.resolve('A');
  expect(await assets).toEqual({ a: 'A', b: 'B' });
  expect(progress).toEqual([0, 0.5, 1]);
});

test('an empty manifest is done at once', async () => {
  const onProgress = vi.fn();
  expect(await loadAssets({}, { onProgress })).toEqual({});
  expect(onProgress.mock.calls).toEqual([[1]]);
});

test('a failure cancels the rest, ends the progress, and allows another try', async () => {
  const [a, b] = [pending(), pending()];
  const manifest = { a: a.load, b: b.load };
  const onProgress = vi.fn();
  const first = loadAssets(manifest, { onProgress });
  a.reject(new Error('Offline'));
  await expect(first).rejects.toThrow('Offline');
  expect(b.signal?.aborted).toBe(true);
  b.resolve('late');

  const second = loadAssets(manifest);
  a.resolve('A');
  b.resolve('B');
  expect(await second).toEqual({ a: 'A', b: 'B' });
  expect(onProgress.mock.calls).toEqual([[0]]);
});

test('a signal cancels it, even when an entry does not listen', async () => {
  const a = pending();
  const controller = new AbortController();
  const assets = loadAssets({ a: a.load }, controller);
  controller.abort('Left');
  await expect(assets).rejects.toBe('Left');
  expect(a.signal?.aborted).toBe(true);
  await expect(loadAssets({}, controller)).rejects.toBe('Left');
});

test('a bare URL in the manifest is refused with an example', async () => {
  await expect(loadAssets({ hero: 'hero.png' } as never)).rejects.toThrow(
    /"hero" in the manifest must be a load such as loadImage/,
  );
});

test('an optional entry that fails or hangs gives its fallback, and warns', async () => {
  const hangs = pending();
  const onWarning = vi.fn();
  const assets = await loadAssets({
    gone: optionalAsset((options) => loadImage('gone.png', options), { onWarning }),
    hangs: optionalAsset(hangs.load, { fallback: silence(), timeout: 0.01, onWarning }),
    fine: optionalAsset(async () => 1, { fallback: 2, onWarning }),
  });
  expectTypeOf(assets.gone).toEqualTypeOf<ImageBitmap | undefined>();
  expectTypeOf(assets.hangs).toEqualTypeOf<string | AudioBuffer>();
  expect(assets).toEqual({ gone: undefined, hangs: { duration: 0.1 }, fine: 1 });
  expect(hangs.signal?.aborted).toBe(true);
  expect(onWarning.mock.calls.flat().sort()).toEqual([
    expect.stringContaining('gone.png'),
    expect.stringContaining('within 0.01 s'),
  ]);
});

test('a cancelled optional entry does not warn', async () => {
  const onWarning = vi.fn();
  const controller = new AbortController();
  const load = optionalAsset(pending().load, { onWarning })(controller);
  controller.abort('Left');
  await expect(load).rejects.toBe('Left');
  expect(onWarning).not.toHaveBeenCalled();
});

test('an entry that outlasts the time limit fails by name', async () => {
  await expect(loadAssets({ hero: pending().load }, { timeout: 0.01 })).rejects.toThrow(
    '"hero" did not load within 0.01 s.',
  );
  await expect(loadAssets({}, { timeout: NaN })).rejects.toThrow('timeout must be');
});

test("an optional entry that outlasts its manifest's time limit falls back", async () => {
  const music = optionalAsset(pending().load, { fallback: 'none', onWarning() {} });
  expect(await loadAssets({ music }, { timeout: 0.01 })).toEqual({ music: 'none' });
});

test('failures share one question, and only they are loaded again', async () => {
  let isOnline = false;
  let answer = (_again: boolean) => {};
  const flaky = vi.fn(async () => (isOnline ? 'ok' : Promise.reject(new Error('Offline'))));
  const fine = vi.fn(async () => 'fine');
  const retry = vi.fn(() => new Promise<boolean>((resolve) => (answer = resolve)));
  const assets = loadAssets({ a: flaky, b: flaky, fine }, { retry });
  await expect.poll(() => retry.mock.calls).toEqual([[{ name: 'a', error: new Error('Offline') }]]);
  answer(true);
  await expect.poll(() => retry.mock.calls.length).toBe(2);
  isOnline = true;
  answer(true);
  expect(await assets).toEqual({ a: 'ok', b: 'ok', fine: 'fine' });
  expect([flaky.mock.calls.length, fine.mock.calls.length]).toEqual([6, 1]);
});

test('a failure rejects if the answer is no, or if the entry is a promise', async () => {
  const fail = () => Promise.reject(new Error('Offline'));
  await expect(loadAssets({ fail }, { retry: () => false })).rejects.toThrow('Offline');
  await expect(loadAssets({ fail: fail() }, { retry: () => true })).rejects.toThrow('Offline');
});
