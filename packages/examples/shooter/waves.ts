import { distance, sequence, type Point, type Random, type SequenceItem } from 'waggle-engine';
import type { Arena } from './arena.js';
import type { Kind } from './enemy.js';
import { FLOOR } from './floor.js';

const CLEARANCE = 200; // pixels between the ship and a new enemy

export function enemiesOf(wave: number): Kind[] {
  return [
    ...Array<Kind>(3 + wave * 3).fill('drone'),
    ...Array<Kind>((wave - 1) * 3).fill('dart'),
    ...Array<Kind>(Math.floor(wave / 2)).fill('brute'),
  ];
}

/** While the ship lasts. Each wave is larger and quicker, and waits for the last to be cleared. */
export function sendWaves(arena: Arena, random: Random, announce: (wave: number) => void): void {
  const spawnAll = (wave: number): SequenceItem[] =>
    random
      .shuffle(enemiesOf(wave))
      .map((kind) => [
        () => arena.spawn(kind, awayFrom(arena.ship.center, random)),
        1.6 / (wave + 2),
      ]);
  const sendWave = (wave: number): SequenceItem[] => [
    () => announce(wave),
    1.5,
    { do: () => spawnAll(wave) },
    { until: () => arena.enemies.length === 0 },
  ];
  sequence(arena.ship, [{ times: Infinity, do: (round) => sendWave(round + 1) }]);
}

function awayFrom(point: Point, random: Random): Point {
  for (;;) {
    const spot = { x: random.float(0, FLOOR.width), y: random.float(0, FLOOR.height) };
    if (distance(spot, point) > CLEARANCE) return spot;
  }
}
