// What is sold between floors. Each upgrade is a level of the hero's, which its rule reads.

import { Random } from 'waggle-engine';
import type { Hero } from './hero.js';
import type { Run } from './run.js';

/** The price of the first of each, in coins, and how many a hero can have. */
const UPGRADES = {
  twin: { price: 23, most: 4 },
  bellows: { price: 16, most: 4 },
  heat: { price: 21, most: 5 },
  needle: { price: 16, most: 3 },
  mirror: { price: 10, most: 2 },
  powder: { price: 26, most: 3 },
  wisp: { price: 16, most: 4 },
  comet: { price: 13, most: 3 },
  bell: { price: 21, most: 3 },
  boots: { price: 10, most: 3 },
  magnet: { price: 6, most: 2 },
  wax: { price: 16, most: 3 },
  mend: { price: 10, most: Infinity },
};
const OFFERS = 4;
/** How much dearer each further one is, as a share of the first. */
const MARKUP = 0.4;

export type Upgrade = keyof typeof UPGRADES;
const NAMES = Object.keys(UPGRADES) as Upgrade[];

export function noUpgrades(): Record<Upgrade, number> {
  return Object.fromEntries(NAMES.map((name) => [name, 0])) as Record<Upgrade, number>;
}

/** Offers the hero a few upgrades, and always a mending. */
export function stockShop({ seed, floorIndex }: Run, hero: Hero): void {
  const random = new Random(`${seed} shop ${floorIndex} ${hero.seat}`);
  const isWanted = (name: Upgrade): boolean =>
    name !== 'mend' && hero.levels[name] < UPGRADES[name].most;
  hero.offers = [
    ...random
      .shuffle([...NAMES])
      .filter(isWanted)
      .slice(0, OFFERS),
    'mend',
  ];
  hero.isReady = false;
}

export function priceOf(hero: Hero, name: Upgrade): number {
  return Math.round(UPGRADES[name].price * (1 + hero.levels[name] * MARKUP));
}

export function canBuy(hero: Hero, name: Upgrade): boolean {
  const isUseless = name === 'mend' && hero.health === hero.maxHealth;
  const isOffered = hero.offers.includes(name) && !hero.isReady;
  return isOffered && !isUseless && hero.coins >= priceOf(hero, name);
}

/** Each offer sells once, so a double tap buys one. */
export function buy(run: Run, hero: Hero, wish: unknown): void {
  const name = hero.offers.find((offer) => offer === wish);
  if (!name || !canBuy(hero, name)) return;
  const price = priceOf(hero, name);
  hero.coins -= price;
  hero.coinsSpent += price;
  hero.offers = hero.offers.filter((offer) => offer !== name);
  hero.levels[name]++;
  if (name === 'wax') hero.heal(1);
  if (name === 'mend') hero.heal(Infinity);
  run.effects.play('buy');
}
