import { Entity, hitTestRectangle } from 'waggle-engine';
import type { Game } from '../game.js';
import { BLOBS } from '../rules.js';
import { Blob } from './blob.js';
import { Door } from './door.js';
import { Effects } from './effects.js';
import { Explorer } from './explorer.js';
import { createRoom } from './room.js';
import { Treasure } from './treasure.js';

type Outcome = 'won' | 'lost';

/** One run through the dungeon. `update` is the whole game, from top to bottom. */
export class Level extends Entity {
  readonly door: Door;
  readonly blobs: Blob[] = [];
  readonly explorer: Explorer;
  readonly treasure: Treasure;
  /** How long the run has taken so far. */
  seconds = 0;
  /** Null until the run is over. */
  outcome: Outcome | null = null;

  private readonly game: Game;
  private readonly effects: Effects;
  private wasHit = false;

  constructor(game: Game) {
    super({ name: 'level' });
    this.game = game;

    // What is added later is drawn in front.
    const { atlas } = game.assets;
    this.add(createRoom(atlas));
    this.door = this.add(new Door(atlas));
    for (let index = 0; index < BLOBS.count; index++) {
      this.blobs.push(this.add(new Blob(atlas, index, game.engine.random)));
    }
    this.treasure = this.add(new Treasure(atlas));
    this.explorer = this.add(new Explorer(atlas));
    this.effects = this.add(new Effects(game, this.explorer));
  }

  override update(dt: number): void {
    if (this.outcome) return;
    this.seconds += dt;

    this.explorer.walk(this.game.controls.vector('x', 'y'), dt);
    for (const blob of this.blobs) blob.patrol(dt);
    this.#takeDamage();
    this.#carryTreasure();

    if (hitTestRectangle(this.treasure, this.door)) this.#end('won');
    else if (this.explorer.health < 0) this.#end('lost');
  }

  #takeDamage(): void {
    const { explorer } = this;
    let isHit = false;
    for (const blob of this.blobs) {
      if (hitTestRectangle(explorer, blob)) isHit = true;
    }
    explorer.alpha = isHit ? 0.5 : 1;
    if (isHit) explorer.health -= BLOBS.damage;
    if (isHit && !this.wasHit) this.effects.hit();
    this.wasHit = isHit;
  }

  #carryTreasure(): void {
    const { explorer, treasure } = this;
    if (!treasure.isCarried && hitTestRectangle(explorer, treasure)) {
      treasure.isCarried = true;
      this.door.open();
      this.effects.pickUp();
    }
    if (treasure.isCarried) treasure.follow(explorer);
  }

  #end(outcome: Outcome): void {
    this.outcome = outcome;
    this.explorer.stand();
    if (outcome === 'won') this.effects.win();
    else this.effects.lose();
  }
}
