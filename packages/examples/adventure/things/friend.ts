import { Sprite, after, type MapObject } from 'waggle-engine';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';
import { talk } from '../scenes/talk.js';
import type { Speaker } from '../words/english.js';
import { Thing } from './thing.js';

/** Speaks up when the hero first comes by, and again whenever the player presses up. */
export class Friend extends Thing<'idle'> {
  constructor(object: MapObject, world: World) {
    const idle = { frames: world.game.frames(`${object.name}-idle`), frameTime: [2.2, 0.2] };
    // Too tall to jump over.
    super(object, world, { idle }, { x: 14, y: 60 });
    const bubble = this.add(new Sprite(world.game.picture('bubble'), { y: -12 }));
    bubble.centerX = this.width / 2;
  }

  protected touched(hero: Hero): void {
    const { game, news } = this.world;
    const { controls } = game;
    // A thumb on a stick always leans a little, so the stronger direction counts.
    const isAsked =
      controls.wasPressed('up') && controls.value('up') > Math.abs(controls.axis('run'));
    if (game.progress.hasFound(this.name) && !isAsked) return;
    if (!this.world.interrupt(talk(game, this.name as Speaker))) return;

    hero.velocity.x = 0;
    if (this.name === 'owl' && !game.progress.hasFound('torch')) {
      game.progress.find('torch');
      // The level's time stands still until the speech is over.
      after(this, 0.1, () => {
        game.play('find');
        news.tell('torch');
      });
    }
    game.progress.find(this.name);
  }
}
