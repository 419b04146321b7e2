import { Light, tween, type MapObject } from 'waggle-engine';
import type { World } from '../level/world.js';
import type { Item } from '../progress.js';
import { Thing } from './thing.js';

/** An item that waits to go into the bag. */
export class Pickup extends Thing<'shine'> {
  private readonly item: Item;

  constructor(object: MapObject, world: World) {
    const item = object.name.split('-')[0] as Item;
    super(
      object,
      world,
      { shine: { frames: world.game.frames(item), frameTime: 0.14 } },
      { x: 3, y: 3 },
    );
    this.item = item;
    const radius = item === 'berry' ? 30 : 80;
    this.add(
      new Light({
        x: this.width / 2,
        y: this.height / 2,
        radius,
        color: '#ffd9a0',
        shadows: false,
      }),
    );
    tween(
      this,
      { y: this.y - 4 },
      { duration: 0.9, ease: 'sineInOut', yoyo: true, repeat: Infinity },
    );
  }

  protected touched(): void {
    const { game, effects, news } = this.world;
    game.progress.find(this.name);
    game.play('find', this.item === 'berry' ? 1.5 : 1);
    news.tell(this.item);
    effects.burst('sparks', this.item === 'ember' ? 50 : 12, this.center);
    this.destroy();
  }
}
