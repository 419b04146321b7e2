import { BitmapText, Entity, RectangleShape, Sprite, notState, tween } from 'waggle-engine';
import type { BitmapTextOptions, Task } from 'waggle-engine';
import type { Assets } from './assets.js';
import type { Hero } from './hero.js';

const INK = '#2b1d33';
const GOLD = '#ffd84a';
const MARGIN = 6;
const CARD = { width: 168, height: 76 };

/** The coin count and the clock, with the title at the start and the results at the end. */
export class Hud extends Entity {
  private readonly assets: Assets;
  private readonly hero: Hero;
  private readonly coinsInAll: number;
  private readonly coins: BitmapText;
  private readonly clock: BitmapText;
  /** Stays at the middle of the view's width, a little below its top. */
  private readonly banner = this.add(new Entity({ name: 'banner', width: CARD.width }));
  private seconds = 0;
  private hasStarted = false;

  constructor(assets: Assets, hero: Hero) {
    super({ name: 'hud' });
    this.assets = assets;
    this.hero = hero;
    this.coinsInAll = assets.map.findObjects({ class: 'coin' }).length;

    this.add(new Sprite(assets.atlas.frame('coin-0.png')));
    this.coins = this.add(this.#label('', { name: 'coins', x: 15, y: 2 }));
    this.clock = this.add(this.#label('', { name: 'clock', y: 2 }));
    this.banner.add(this.#line('Honey Hill', { name: 'title', pixelSize: 3, color: GOLD }));
    const goal = this.banner.add(this.#line('Find the hive!', { y: 32 }));
    // As a decoration it is no part of a recording, and it fades with the line above it.
    goal.add(notState(this.#line('Hold R or Undo to go back', { y: 14 })));
  }

  override update(dt: number): void {
    const hero = this.hero;
    if (!this.hasStarted && (hero.velocity.x || hero.velocity.y)) {
      this.hasStarted = true;
      for (const line of this.banner.children)
        tween(line, { alpha: 0 }, { delay: 0.5, onEnd: () => line.destroy() });
    }
    if (this.hasStarted && hero.state !== 'won') this.seconds += dt;
    this.coins.text = `${hero.coins}/${this.coinsInAll}`;
    this.clock.text = formatTime(this.seconds);

    // The view changes with the window, and when a phone is turned.
    const { x, y, width, height } = this.engine!.view.safeArea;
    this.x = x + MARGIN;
    this.y = y + MARGIN;
    this.clock.x = width - 2 * MARGIN - this.clock.width;
    this.banner.centerX = width / 2 - MARGIN;
    this.banner.y = Math.round(height / 4 - 36);
  }

  /** Returns the task that brings the card in. */
  showResults(): Task {
    const style = { fill: '#2b1d33e6', stroke: GOLD, lineWidth: 1, cornerRadius: 4 };
    const card = this.banner.add(
      new RectangleShape({ name: 'results', ...CARD, ...style, y: -12, alpha: 0 }),
    );
    const heading = this.hero.coins === this.coinsInAll ? 'Every coin!' : 'Honey at last!';
    card.add(this.#line(heading, { y: 10, pixelSize: 2, color: GOLD }));
    card.add(this.#line(`${this.coins.text} coins in ${this.clock.text}`, { y: 37 }));
    card.add(this.#line('Jump to play again', { y: 57, color: '#b9e88a' }));
    return tween(card, { y: 0, alpha: 1 }, { duration: 0.4, ease: 'backOut' });
  }

  #line(text: string, options: Partial<BitmapTextOptions>): BitmapText {
    return this.#label(text, { wrapWidth: CARD.width, align: 'center', ...options });
  }

  #label(text: string, options: Partial<BitmapTextOptions>): BitmapText {
    const { font } = this.assets;
    return new BitmapText(text, { font, outlineColor: INK, outlineWidth: 1, ...options });
  }
}

function formatTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
