// The kinds of benchmark that race scenes in Chromium, and what they are made of.
import { frameTime, race, timeRatio } from './race.js';

export const FLOOR = { name: 'Bare canvas', engine: 'floor' };
export const WAGGLE = { name: 'Waggle', engine: 'waggle' };

const PEER_FILES = {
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

/**
 * One `scene` on WebGL, with the draw calls of every engine turned into nothing once its picture has
 * been checked. `targets` gives, for each peer, the most that Waggle may take of its time.
 */
export function webglContest(title, { scene, options, targets, tolerance, mostDrawCalls }) {
  const peers = Object.keys(targets).map((name) => ({ name, engine: PEER_FILES[name] }));
  const entrants = [WAGGLE, ...peers].map((engine) => ({
    ...engine,
    scene,
    options: { ...options, gpu: true },
  }));
  return {
    title: `WebGL: ${title}`,
    async run({ browser, rounds }) {
      const id = `webgl ${scene}`;
      const [waggle, ...others] = await race(await browser(), { id, entrants, tolerance }, rounds);
      const rows = others.map((peer) =>
        compare(`WebGL: ${title}, over ${peer.name}`, waggle, peer, targets[peer.name]),
      );
      const calls = {
        ratio: waggle.drawCalls,
        target: mostDrawCalls,
        detail: 'calls, not a ratio',
      };
      if (mostDrawCalls) rows.push({ name: `WebGL: ${title}, draw calls`, ...calls });
      return { entrants: [waggle, ...others], rows };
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
