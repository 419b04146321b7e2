// The kinds of benchmark that race scenes in Chromium, and what they are made of.
import { frameTime, race, timeRatio } from './race.js';

export const FLOOR = { name: 'Bare canvas', engine: 'floor' };
export const WAGGLE = { name: 'Waggle', engine: 'waggle' };

const FILES = {
  Waggle: 'waggle',
  'Bare WebGL': 'floor-webgl',
  PixiJS: 'pixi',
  Phaser: 'phaser',
  LittleJS: 'littlejs',
  Excalibur: 'excalibur',
};

/** A picture is the same when at most `share` of its pixels differ by over `levels` of 255. */
export const EXACT = { levels: 2, share: 0.01 };
export const RESAMPLED = { levels: 16, share: 0.03 };
export const LETTERS = { levels: 64, share: 0.02 };

/** One `scene` in several engines. `floorTarget` is the most that Waggle may take of the floor's time. */
export function contest(id, title, { scene, options, engines, tolerance, floorTarget }) {
  const entrants = engines.map((engine) => ({
    ...engine,
    scene,
    options: { ...options, ...engine.options },
  }));
  return {
    id,
    title,
    async run({ browser, rounds }) {
      const results = await race(await browser(), { id, entrants, tolerance }, rounds);
      const [floor, waggle] = results;
      const overFastest = (kind, what) => {
        const rivals = results.filter((_, i) => entrants[i].kind === kind);
        const [fastest] = rivals
          .filter(({ error }) => !error && !waggle.error)
          .sort((a, b) => timeRatio(waggle, b) - timeRatio(waggle, a));
        const name = `${title}, over the fastest ${what} (${fastest?.name ?? 'none ran'})`;
        return rivals.length ? [compare(name, waggle, fastest, 1)] : [];
      };
      return {
        isContest: true,
        entrants: results,
        rows: [
          ...(floorTarget
            ? [compare(`${title}, over bare canvas`, waggle, floor, floorTarget)]
            : []),
          ...overFastest('peer', 'peer'),
          ...overFastest('bulk', 'bulk container'),
        ],
      };
    },
  };
}

/** A result whose times are those of the entrant's script alone. */
const own = (result) => ({ ...result, frameMs: result.ownMs });

function fastestOf(results, waggle) {
  // With one of them missing, the other could flatter Waggle.
  const failed = [waggle, ...results].find(({ error }) => error);
  return failed ?? results.toSorted((a, b) => timeRatio(waggle, b) - timeRatio(waggle, a))[0];
}

/** Its target is `share` of the faster peer's frame, or 1.15 of bare WebGL's if that is more. */
function wholeFrameRow(title, { waggle, peers, floor, share, gpu }) {
  const name = `WebGL on a GPU: ${title}, the whole frame over the faster peer's`;
  if (!gpu) return { name, target: share, isUnmeasured: true, detail: 'The machine had no GPU.' };
  const peer = fastestOf(peers, waggle);
  if (floor?.error) return compare(name, floor, peer, share);
  const nearFloor = floor && !peer.error ? 1.15 * timeRatio(floor, peer) : 0;
  return compare(name, waggle, peer, Math.max(share, Number(nearFloor.toFixed(3))));
}

/**
 * One `scene` on WebGL, by each engine's own time: that of its script, with no draw calls.
 * - `target`: the most that Waggle may take of the faster of PixiJS and Phaser.
 * - `targets`: the same for single peers, by name.
 * - `gpuTarget`: the same as `target` for the whole frame, which only a real GPU can measure.
 * - `hasFloor`: `page/engines/floor-webgl.js` has the scene too.
 * - `files`: by an entrant's name, a file of `page/engines/` in place of its usual one.
 */
export function webglContest(title, contest) {
  const { scene, options, tolerance, target, targets = {}, gpuTarget, mostDrawCalls } = contest;
  const leaders = target || gpuTarget ? ['PixiJS', 'Phaser'] : [];
  const floors = contest.hasFloor ? ['Bare WebGL'] : [];
  const names = new Set(['Waggle', ...leaders, ...Object.keys(targets), ...floors]);
  const entrants = [...names].map((name) => ({
    name,
    engine: contest.files?.[name] ?? FILES[name],
    scene,
    options: { ...options, gpu: true },
  }));
  return {
    title: `WebGL: ${title}`,
    async run({ browser, rounds }) {
      const launched = await browser();
      const results = await race(launched, { id: `webgl ${scene}`, entrants, tolerance }, rounds);
      const named = (name) => results.find((result) => result.name === name);
      const [waggle] = results;
      const peers = leaders.map(named);
      const ownRow = (what, base, most) =>
        compare(`WebGL: ${title}, own time over ${what}`, own(waggle), base, most);

      const rows = Object.keys(targets).map((name) =>
        ownRow(name, own(named(name)), targets[name]),
      );
      if (target) {
        const peer = fastestOf(peers.map(own), own(waggle));
        rows.unshift(ownRow(`the faster peer (${peer.name})`, peer, target));
      }
      if (gpuTarget) {
        const floor = named('Bare WebGL');
        rows.push(
          wholeFrameRow(title, { waggle, peers, floor, share: gpuTarget, gpu: launched.gpu }),
        );
      }
      if (mostDrawCalls) {
        const calls = { ratio: waggle.drawCalls, target: mostDrawCalls };
        rows.push({ name: `WebGL: ${title}, draw calls`, ...calls, detail: 'calls, not a ratio' });
      }
      return { entrants: results, rows };
    },
  };
}

/** Scenes of Waggle against each other. `judge` is given their results, and returns the rows. */
export function scaling(id, title, { entrants, tolerance, judge }) {
  return {
    id,
    title,
    async run({ browser, rounds }) {
      const results = await race(await browser(), { id, entrants, tolerance }, rounds);
      return { entrants: results, rows: judge(...results) };
    },
  };
}

export const waggle = (name, scene, options) => ({ ...WAGGLE, name, scene, options });
const milliseconds = (time) => `${time.toFixed(2)} ms`;

export function compare(name, result, base, target) {
  if (result.error || !base || base.error) return { name, target, error: 'An entrant failed.' };
  const detail = `${milliseconds(frameTime(result))} against ${milliseconds(frameTime(base))}`;
  return { name, ratio: timeRatio(result, base), target, detail };
}

/** A scene of `page/engines/waggle-views.js`. */
export const views = (name, scene, options) => ({ name, engine: 'waggle-views', scene, options });
