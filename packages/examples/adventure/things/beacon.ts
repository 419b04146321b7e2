import {
  Column,
  Label,
  Light,
  ParticleEmitter,
  ScenesPlugin,
  Text,
  UIMenu,
  UIRect,
} from 'waggle-engine';
import { sequence, tween, type MapObject } from 'waggle-engine';
import { GLOWING, risingSparks } from '../level/effects.js';
import type { Hero } from '../level/hero.js';
import type { World } from '../level/world.js';
import { EMBERS_NEEDED } from '../progress.js';
import { quitButton } from '../scenes/menus.js';
import { talk } from '../scenes/talk.js';
import { FONTS, GOLD, INK } from '../style.js';
import { Thing } from './thing.js';

/** The goal. With three embers it is lit, and the game ends. */
export class Beacon extends Thing<'cold' | 'lit'> {
  constructor(object: MapObject, world: World) {
    const { game } = world;
    super(object, world, {
      cold: { frames: game.frames('beacon-cold') },
      lit: { frames: game.frames('beacon-lit') },
    });
  }

  protected touched(hero: Hero, hasJustCome: boolean): void {
    const { game, news } = this.world;
    if (game.progress.count('ember') >= EMBERS_NEEDED) {
      game.progress.find(this.name);
      hero.state = 'watching';
      this.#celebrate();
    } else if (hasJustCome) news.tell('tooFew');
  }

  #celebrate(): void {
    const { game, cameraOffset } = this.world;
    sequence(this, [
      () => tween(cameraOffset, { y: -66 }, { owner: this, duration: 1.2, ease: 'sineInOut' }),
      () => this.#kindle(),
      1,
      () => this.#sendUpLanterns(),
      4,
      () => game.engine.use(ScenesPlugin).push(talk(game, 'fox')),
      1,
      () => this.#showTheEnd(),
    ]);
  }

  #kindle(): void {
    const { game, effects } = this.world;
    const bowl = { x: this.width / 2, y: 26 };
    this.play('lit');
    this.add(risingSparks({ x: bowl.x - 10, y: 14, width: 20, rate: 50, size: [1, 2] }));
    tween(this.add(new Light({ ...bowl, radius: 1, color: '#ffe2b0', shadows: false })), {
      radius: 240,
    });
    effects.burst('sparks', 160, this.toWorld(bowl));
    game.engine.camera.shake(3, 0.5);
    game.play('win');
  }

  #sendUpLanterns(): void {
    const { game, scope } = this.world;
    const { x, y, width, height } = game.engine.camera;
    scope.stage.add(
      new ParticleEmitter({
        ...{ x: x - 40, y: y + height, width: width + 40, depth: GLOWING },
        looks: game.frames('lantern'),
        rate: 9,
        life: 12,
        speed: [18, 46],
        angle: [-1.6, -1.3],
        endAlpha: 0.5,
      }),
    );
  }

  #showTheEnd(): void {
    const { game, scope } = this.world;
    const { theEnd, thanks } = game.words.menu;
    const lettering = { font: FONTS.heading, color: GOLD, outlineColor: INK, outlineWidth: 1 };
    const quit = quitButton(game);
    const children = [new Text(theEnd, lettering), new Label(thanks), quit];
    const card = scope.hud.add(
      new Column({ name: 'the-end', children, align: 'center', alpha: 0 }),
    );
    const anchor = { x: 0.5, y: 0.24 };
    card.set(UIRect, { anchorMin: anchor, anchorMax: anchor }).set(UIMenu, { keepsFocus: true });
    tween(card, { alpha: 1 }, { duration: 1.2, onEnd: () => quit.focus() });
  }
}
