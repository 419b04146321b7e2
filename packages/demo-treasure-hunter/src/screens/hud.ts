import { Button, Entity, RectangleShape, Sprite, Text, every, tween } from 'waggle-engine';
import type { Level } from '../dungeon/level.js';
import type { Game } from '../game.js';
import type { Layout } from '../layout.js';
import { EXPLORER, VIEW } from '../rules.js';
import { COLORS, OUTLINED, font, formatTime } from '../theme.js';

const BAR = { x: 342, y: 4, width: 128, height: 8 };
const BAR_FRAME = { x: BAR.x - 2, y: BAR.y - 2, width: BAR.width + 4, height: BAR.height + 4 };
const CENTERED = { ...OUTLINED, wrapWidth: VIEW.width, align: 'center' } as const;

/** What lies over the dungeon, and does not shake with it: health, time, hints and pause. */
export class Hud extends Entity {
  readonly pauseButton: Button;
  private readonly game: Game;
  private readonly level: Level;
  private readonly bar: RectangleShape;
  private message: Text | undefined;

  constructor(game: Game, level: Level) {
    super({ name: 'hud' });
    this.game = game;
    this.level = level;
    const { atlas } = game.assets;

    this.add(new Sprite(atlas.frame('heart.png'), { x: BAR.x - 13, y: BAR.y }));
    this.add(new RectangleShape({ ...BAR_FRAME, fill: COLORS.outline, stroke: COLORS.paleStone }));
    this.bar = this.add(new RectangleShape({ ...BAR, name: 'health bar', fill: COLORS.red }));

    const clock = this.add(new Text(formatTime(0, 1), { ...CENTERED, name: 'clock', y: 484 }));
    every(clock, 0.1, () => (clock.text = formatTime(level.seconds, 1)));

    const image = atlas.frame('pause.png');
    // Not focusable, or it would take keys that are meant for the explorer.
    this.pauseButton = this.add(new Button('Pause', { image, showLabel: false, focusable: false }));
  }

  /** Lays itself over the room, all but the pause button. */
  place({ room, pauseButton }: Layout): void {
    this.teleport(room.x, room.y);
    this.pauseButton.teleport(pauseButton.x - room.x, pauseButton.y - room.y);
    this.pauseButton.width = pauseButton.width;
    this.pauseButton.height = pauseButton.height;
  }

  override update(): void {
    const { health } = this.level.explorer;
    this.bar.width = (BAR.width * Math.max(0, health)) / EXPLORER.health;
  }

  /** Says what to do next, for a moment. */
  showHint(text: string): void {
    const hint = this.#say(new Text(text, { ...CENTERED, name: 'hint', y: 48 }));
    tween(hint, { alpha: 0 }, { delay: 2, duration: 0.5 });
  }

  /** Says how the run ended, in large letters. */
  showBanner(text: string, color: string): void {
    const style = { ...CENTERED, font: font(60), color, outlineWidth: 4 };
    const banner = this.#say(new Text(text, { ...style, name: 'banner', y: 110, scaleY: 0 }));
    tween(banner, { scaleY: 1 }, { ease: 'backOut' });
  }

  clearMessage(): void {
    this.message?.destroy();
  }

  /** Replaces the last message, and has a screen reader say the new one. */
  #say(message: Text): Text {
    this.clearMessage();
    this.game.ui.announce(message.text);
    return (this.message = this.add(message));
  }
}
