import { Light, tween, type MapObject, type Rect } from 'waggle-engine';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';
import { Thing } from './thing.js';

/** Bars the way, and the light, until the hero brings the key. */
export class Gate extends Thing<'shut'> {
  private readonly bars: Rect;

  constructor(object: MapObject, world: World) {
    super(object, world, { shut: { frames: world.game.frames('gate') } }, { x: 6, y: 0 });
    const { x, y, width, height } = this;
    this.add(new Light({ x: width / 2, y: 46, radius: 70, color: '#ffd9a0', shadows: false }));
    this.bars = world.solids.add({ x, y, width, height });
  }

  protected touched(_hero: Hero, hasJustCome: boolean): void {
    const { game, news, solids } = this.world;
    if (!game.progress.spend('key')) {
      if (hasJustCome) news.tell('locked');
      return;
    }
    news.tell('opened');
    game.play('gate');
    game.engine.camera.shake(1.5, 0.8);
    solids.remove(this);
    this.pivotY = 0;
    tween(
      this,
      { scaleY: 0.1 },
      { duration: 0.8, ease: 'quadIn', onEnd: () => solids.remove(this.bars) },
    );
  }
}
