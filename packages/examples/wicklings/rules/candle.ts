import { AnimatedSprite, Entity, Light, Sprite, Trail, outlined, sin } from 'waggle-engine';
import type { Effect } from 'waggle-engine';
import { SEAT_COLORS } from '../style.js';
import type { Hero } from './hero.js';
import { Ring } from './ring.js';

const LIGHT_COLORS = ['#d8a860', '#78b0a8'];

/** How a hero looks. It only reads the hero, from the middle of whose feet it counts. */
export class Candle extends Entity {
  private readonly hero: Hero;
  private readonly body: AnimatedSprite<'stand' | 'walk' | 'snuffed'>;
  private readonly flame: Sprite;
  private readonly light: Light;
  private readonly streak: Trail;
  private readonly ring: Ring;
  private readonly outlines: Record<'none' | 'safe', Effect[]>;

  constructor(hero: Hero, relightReach: number) {
    super({ x: hero.width / 2, y: hero.height / 2 });
    const { seat, run } = (this.hero = hero);
    const { atlas } = run.assets;
    const color = SEAT_COLORS[seat]!;
    const frames = atlas.frames(`candle${seat}`);
    const clips = {
      stand: { frames: frames.slice(0, 1) },
      walk: { frames: frames.slice(1), frameTime: 0.11 },
      snuffed: { frames: [atlas.frame('stub')] },
    };
    const burn = { frames: atlas.frames(`flame${seat}`) };
    this.add(new Sprite(atlas.frame('shadow'), { x: -6, y: 1 }));
    this.ring = this.add(new Ring({ x: 0, y: 0 }, relightReach, color));
    this.streak = this.add(new Trail({ y: -3, thickness: 11, life: 0.22, color }));
    this.body = this.add(new AnimatedSprite(clips, { x: -6, y: -10, pivotY: 1 }));
    this.flame = this.add(new AnimatedSprite({ burn }, { x: -3, y: -16, pivotY: 1 }));
    this.light = this.add(new Light({ color: LIGHT_COLORS[seat]! }));
    this.outlines = { none: [], safe: [outlined({ color })] };
  }

  override update(): void {
    const { hero, body, flame } = this;
    const { age } = hero.run.floor;
    const isLit = hero.health > 0;
    body.play(!isLit ? 'snuffed' : hero.isWalking ? 'walk' : 'stand');
    if (hero.heading.x) body.flipX = hero.heading.x < 0;
    const isBlinking = hero.mercy % 0.2 > 0.1;
    body.effects = this.outlines[!isLit || hero.dashTime || isBlinking ? 'safe' : 'none'];
    flame.visible = isLit;
    // The flame is low until the hero can dash again.
    flame.scaleY = hero.dashRest ? 0.6 : 1;
    this.streak.visible = hero.dashTime > 0;
    this.ring.visible = !isLit && hero.run.heroes.length > 1;
    this.ring.progress = hero.relighting;
    // Two at full strength would wash the room out.
    this.light.alpha = hero.run.heroes.length > 1 ? 0.7 : 1;
    this.light.radius = isLit ? 150 + sin(age * 9) * 3 : 50;
  }
}
