import { Light, type MapObject } from 'waggle-engine';
import { risingSparks } from '../level/effects.js';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';
import { Thing } from './thing.js';

/** It heals the hero, who wakes here after fainting and when the game is opened again. */
export class Campfire extends Thing<'burn'> {
  constructor(object: MapObject, world: World) {
    super(object, world, { burn: { frames: world.game.frames('campfire') } }, { x: 4, y: 30 });
    this.add(new Light({ x: this.width / 2, y: 8, radius: 120, color: '#ffb066', shadows: false }));
    this.add(risingSparks({ x: 6, y: 6, width: 8, rate: 9 }));
  }

  protected touched(hero: Hero): void {
    const { game, news } = this.world;
    if (game.progress.campfire === this.name && !hero.isWounded) return;
    game.progress.restAt(this.name);
    hero.heal(Infinity);
    game.play('rest');
    news.tell('rested');
  }
}
