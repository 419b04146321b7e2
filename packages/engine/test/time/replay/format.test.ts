import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Engine,
  keepState,
  loadRecording,
  playRecording,
  record,
  replay,
  type Recording,
} from 'waggle-engine';
import { otherEngine } from './helpers.js';
import { sampleGame, widerSampleGame, widestSampleGame } from './sample-game.js';

// Never make these files again: they stand for the recordings that users have kept.
const FIXTURE = new URL('fixtures/recording-v1.json', import.meta.url);
const TEXT = readFileSync(FIXTURE, 'utf8');
const TEXT_2 = readFileSync(new URL('fixtures/recording-v2.json', import.meta.url), 'utf8');
const fixture2 = (changes = {}): Recording => ({ ...JSON.parse(TEXT_2), ...changes });
const fixture = (changes = {}): Recording => ({ ...JSON.parse(TEXT), ...changes });

test('a recording of version 1 still replays, with every checksum', async () => {
  let game!: ReturnType<typeof sampleGame>;
  const engine = otherEngine();
  await playRecording(engine, await loadRecording(FIXTURE), (_, data) => {
    expect(data).toEqual({ level: 'cave' });
    game = sampleGame(engine);
  });
  expect([engine.time.step, engine.width, game.label.width]).toEqual([75, 400, 52.5]);
  expect(game.state).toEqual({
    score: 10,
    saves: 1,
    heard: [['gift', { coins: 3 }], 'typed', 'hide', 'show'],
  });
});

test('a recording of version 2 still replays, with every checksum and its details', async () => {
  let game!: ReturnType<typeof widerSampleGame>;
  const engine = otherEngine();
  await playRecording(engine, TEXT_2, () => (game = widerSampleGame(engine)));
  expect([engine.time.step, engine.width, engine.timeScale]).toEqual([35, 400, 2]);
  expect([game.state.score, [...game.counts.keys()]]).toEqual([21, ['Z']]);

  const faster = (again: Engine) => widerSampleGame(again, { speed: 121 });
  await expect(playRecording(otherEngine(), TEXT_2, faster)).rejects.toMatchObject({
    parts: ['tree'],
    difference: { path: '/stage/hero', field: 'x' },
  });
});

test('a recording of version 3 still replays, through its restore', async () => {
  const file = await loadRecording(new URL('fixtures/recording-v3.json', import.meta.url));
  let game!: ReturnType<typeof widestSampleGame>;
  const engine = otherEngine();
  await playRecording(engine, file, () => (game = widestSampleGame(engine)));
  expect([file.steps, engine.time.step, [...game.pet.hunger.meals]]).toEqual([30, 14, ['fig']]);

  const hungrier = (again: Engine) => widestSampleGame(again).pet.hunger.level++;
  await expect(playRecording(otherEngine(), file, hungrier)).rejects.toMatchObject({
    difference: { path: '/stage/hero/entity', field: 'hunger.level' },
  });
});

test('versions 1 and 2 pass over fields and kept objects that the game has gained', async () => {
  const grown = (again: Engine) => {
    keepState(again, { before: 1 });
    Object.assign(widerSampleGame(again).hero, { health: 3 });
    keepState(again, { after: again.stage });
  };
  await expect(playRecording(otherEngine(), TEXT_2, grown)).resolves.toBeUndefined();
  const older = (again: Engine) => [keepState(again, { before: 1 }), sampleGame(again)];
  await expect(playRecording(otherEngine(), TEXT, older)).resolves.toBeUndefined();
});

test("version 2's details name the field, though a build has renamed a class", async () => {
  const renamed = TEXT_2.replaceAll('/hud/label', '/hud/t');
  const faster = (again: Engine) => (widerSampleGame(again).hero.y += 1);
  expect(renamed).not.toBe(TEXT_2);
  await expect(
    playRecording(otherEngine(), renamed.replaceAll('"/stage"', '"/e"'), faster),
  ).rejects.toMatchObject({
    difference: { entity: 'hero', field: 'y' },
  });
});

test('a divergence says so if an earlier release made the recording, and only then', async () => {
  const faster = (again: Engine) => sampleGame(again, { speed: 121 });
  for (const text of [TEXT, TEXT_2]) {
    await expect(playRecording(otherEngine(), text, faster)).rejects.toThrow('An earlier release');
  }
  const engine = otherEngine();
  const recorder = record(engine);
  engine.step();
  await expect(playRecording(otherEngine(), recorder.recording, faster)).rejects.toThrow(
    /^The replay differs(?!.*earlier release)/,
  );
});

test('a file loads the same with a byte order mark and CRLF', async () => {
  const edited = `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`;
  expect(replay(otherEngine(), edited).steps).toBe(75);
  expect(await loadRecording(new Blob([edited]))).toEqual(fixture());
});

const cyclic = fixture();
cyclic.data = cyclic;
const withEntry = (entry: unknown) => fixture({ timeline: [entry, ...fixture().timeline] });

test.each<[string, unknown, RegExp]>([
  ['nothing', undefined, /not a recording.*undefined/],
  ['a save', { version: 1, data: {} }, /not a recording/],
  ['an empty file', '', /empty/],
  ['half a file', TEXT.slice(0, 300), /not valid JSON/],
  ['half a timeline', fixture({ timeline: [5] }), /truncated.*75 steps.*has 5/],
  ['missing checksums', fixture({ checksums: [] }), /truncated.*7 checksums/],
  ['more steps than it says', withEntry(1e300), /malformed/],
  ['a newer version', fixture({ version: 4, timeline: 'new' }), /version 4.*newer.*Update/],
  ['no version', fixture({ version: undefined }), /version must be 1/],
  ['too many steps', fixture({ steps: 1e12 }), /too long.*limit is 10000000/],
  ['too many entries', fixture({ timeline: new Array(4_000_001) }), /too large: timeline/],
  ['too long a text', ' '.repeat(250_000_001), /too large.*limit is 250000000/],
  ['a seed of NaN', fixture({ seed: NaN }), /seed must be a finite number/],
  ['a step of no length', fixture({ stepLength: 0 }), /stepLength must be a number above 0/],
  ['a key that is not listed', withEntry(-9), /timeline\[0\] must be.*3 keys, but got -9/],
  ['an unknown entry', withEntry(['constructor']), /timeline\[0\]\[0\] must be one of key/],
  ['a short entry', withEntry(['wheel', 1]), /timeline\[0\] must be an array of 3/],
  ['a wrong value', withEntry(['axis', 'X', '1']), /timeline\[0\]\[2\] must be a finite number/],
  ['an unknown pointer', withEntry(['down', 1, 'paw', 0, 0, 0]), /\[2\] must be 'mouse'.*"paw"/],
  ['missing data', fixture({ data: undefined }), /data must be JSON data or null/],
  ['an axis that is not listed', fixture2({ axes: [] }), /timeline\[\d+\]\[0\] must be/],
  ['missing parts', fixture2({ parts: [] }), /truncated.*4 parts/],
  ['too large a view', fixture2({ view: { width: 100_001 } }), /view.width must be a view size/],
  ['a cycle', cyclic, /circular/],
  [
    'endless nesting',
    `${TEXT.trim().slice(0, -1)},"data":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
    /nested too deeply: the limit is 1000/,
  ],
])('%s is refused with the cause, and changes nothing', (_, recording, cause) => {
  const engine = otherEngine();
  const start = () => replay(engine, recording as Recording);
  expect(start).toThrow(/^The recording cannot be replayed: /);
  expect(start).toThrow(cause);
  expect([engine.width, engine.random.seed, engine.stepLength]).toEqual([99, 1234, 1 / 24]);
  expect(replay(engine, TEXT).steps).toBe(75);
});

/** Every place in a JSON value, as its holder and its key. */
function placesIn(holder: unknown): [Record<string, unknown>, string][] {
  if (typeof holder !== 'object' || !holder) return [];
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key] as never,
    ...placesIn(value),
  ]);
}

test.each([1, 2])('a mutated recording of version %i replays or is refused clearly', (version) => {
  const original = version === 1 ? fixture : fixture2;
  const odd = fc.constantFrom(
    0,
    -1,
    0.5,
    2,
    1e9,
    -1e308,
    1e308,
    NaN,
    '',
    'up',
    null,
    undefined,
    [],
    {},
  );
  const ofValues = fc
    .array(fc.tuple(fc.nat(), fc.oneof(odd, fc.jsonValue({ maxDepth: 1 }))), {
      minLength: 1,
      maxLength: 2,
    })
    .map((edits) => {
      const recording = original();
      const places = placesIn(recording);
      for (const [place, value] of edits) {
        const [holder, key] = places[place % places.length]!;
        holder[key] = value;
      }
      return recording;
    });
  const compact = JSON.stringify(original());
  const ofText = fc
    .tuple(fc.nat(compact.length), fc.nat(12), fc.stringMatching(/^[\d",[\]{}e.-]{0,2}$/))
    .map(([at, length, text]) => compact.slice(0, at) + text + compact.slice(at + length));

  const outcomes = { replayed: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof(ofValues, ofText), (recording) => {
      const engine = Engine.headless();
      let playback;
      try {
        playback = replay(engine, recording, { onDivergence() {} });
      } catch (error) {
        expect((error as Error).message).toMatch(/^The recording cannot be replayed: /);
        expect((error as Error).cause).not.toBeInstanceOf(TypeError);
        return void outcomes.refused++;
      }
      sampleGame(engine);
      engine.step(playback.steps + 1);
      engine.destroy();
      outcomes.replayed++;
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(outcomes.replayed, outcomes.refused)).toBeGreaterThan(50);
});
