// The five kinds of chaser, and how each differs from the plain one.

import { after, angleTo, distance, flash, rotateVector, sin, type Point } from 'waggle-engine';
import { RED } from '../../style.js';
import type { Floor } from '../floor.js';
import type { Hero } from '../hero.js';
import { Ring } from '../ring.js';
import { Spit } from '../shots.js';
import { Chaser } from './chaser.js';

/** Flutters straight over the walls. */
class Moth extends Chaser {
  override walks = false;

  protected override act(dt: number, hero: Hero): void {
    this.headFor(hero.center, this.speed * dt);
    rotateVector(this.stride, sin(this.age * 4 + this.speed) * 0.9);
  }
}

const CHARGE = { range: 90, windUp: 0.6, seconds: 0.7, rest: 2.5, speed: 170 };

/** Stops, glares, and charges at where the hero was. */
class Beetle extends Chaser {
  /** Seconds since it last began to wind up. */
  private clock = CHARGE.rest;
  private readonly line = { x: 0, y: 0 };

  protected override act(dt: number, hero: Hero, away: number): void {
    this.clock += dt;
    if (this.clock < CHARGE.windUp) return;
    if (this.clock < CHARGE.windUp + CHARGE.seconds) Object.assign(this.stride, this.line);
    else if (this.clock > CHARGE.rest && away < CHARGE.range && this.floor.horde.sees(this, hero)) {
      this.clock = 0;
      this.headFor(hero.center, CHARGE.speed * dt);
      Object.assign(this.line, this.stride);
      flash(this, { color: '#ffe066c0', duration: CHARGE.windUp });
      this.floor.run.effects.play('warn');
    } else super.act(dt, hero, away);
  }
}

const SPITTING = { range: 100, rest: 2.8 };

/** Keeps its distance, and spits. */
class Toad extends Chaser {
  /** Seconds. */
  private rest = 1;

  protected override act(dt: number, hero: Hero, away: number): void {
    const { floor } = this;
    if (away > SPITTING.range || !floor.horde.sees(this, hero)) return super.act(dt, hero, away);
    if ((this.rest -= dt) > 0) return;
    this.rest = SPITTING.rest;
    floor.dungeon.glow.add(new Spit(floor, this.center, angleTo(this.center, hero.center)));
  }
}

const BURST = { radius: 34, fuse: 0.9, damage: 6 };

/** Bursts a moment after it dies, or comes near, and spares nobody. */
class Puff extends Chaser {
  protected override act(dt: number, hero: Hero, away: number): void {
    if (away < BURST.radius / 2) this.hurt(Infinity, hero);
    else super.act(dt, hero, away);
  }

  protected override die(): void {
    const { floor, center } = this;
    const warning = floor.dungeon.glow.add(new Ring(center, BURST.radius, RED));
    warning.update = (dt) => void (warning.progress += dt / BURST.fuse);
    warning.progress = 0;
    after(warning, BURST.fuse, () => {
      warning.destroy();
      burst(floor, center);
    });
    super.die();
  }
}

function burst({ horde, standing, level, run }: Floor, at: Point): void {
  horde.burn(at, BURST.radius, BURST.damage * level.toughness);
  for (const hero of standing) if (distance(hero.center, at) < BURST.radius) hero.hurt();
  run.effects.fireball(at, BURST.radius);
  run.effects.play('blast');
}

export const KINDS = {
  soot: Object.freeze({ Class: Chaser, picture: 'soot', health: 1, speed: 33, worth: 1 }),
  moth: Object.freeze({ Class: Moth, picture: 'moth', health: 0.8, speed: 56, worth: 2 }),
  beetle: Object.freeze({ Class: Beetle, picture: 'beetle', health: 5, speed: 28, worth: 9 }),
  toad: Object.freeze({ Class: Toad, picture: 'toad', health: 3, speed: 30, worth: 7 }),
  puff: Object.freeze({ Class: Puff, picture: 'puff', health: 1.5, speed: 46, worth: 6 }),
};

export type Kind = keyof typeof KINDS;
