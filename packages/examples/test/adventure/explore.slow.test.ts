import { expect, test } from 'vitest';
import { explore, findEntityByName, type Engine } from 'waggle-engine';
import { MAX_HEARTS, type Hero } from '../../adventure/level/hero.js';
import { VIEW, setUp } from '../../adventure/set-up.js';
import { TILE } from './controls.js';
import { findFiles, savedAt } from './player.js';

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Space KeyX KeyC Enter Escape PadSouth PadStart';
const RUNS = Number(process.env.WAGGLE_EXPLORE_RUNS ?? 2);

/** It solves no puzzles, so each part of the valley gets a save that starts there. */
const SAVES = {
  'a new game': () => undefined,
  'the mouth of the cave': () => savedAt('fire-mouth', ['berry-1']),
  'the deep cave': () => savedAt('fire-deep', ['key', 'berry-1']),
  'the moth': () => savedAt('ember-moth', ['key', 'berry-1'], ['key']),
  'the beacon': () => savedAt('beacon', ['ember-hill', 'ember-cave', 'ember-moth']),
};

function check({ world }: Engine) {
  const hero = findEntityByName(world, 'hero') as Hero | undefined;
  if (!hero) return;
  if (hero.x < -0.01 || hero.x > 228 * TILE || hero.y > 38 * TILE) {
    throw new Error(`The hero left the valley at ${hero.x}, ${hero.y}.`);
  }
  if (hero.hearts < 0 || hero.hearts > MAX_HEARTS) throw new Error(`${hero.hearts} hearts.`);
}

test.each(Object.entries(SAVES))(
  'explore finds nothing from %s',
  { timeout: 240_000 },
  async (_, save) => {
    findFiles();
    const options = { keys: KEYS.split(' '), engine: VIEW, runs: RUNS, check };
    const finding = await explore(async (engine) => void (await setUp(engine, save())), options);
    expect(finding?.error).toBeUndefined();
  },
);
