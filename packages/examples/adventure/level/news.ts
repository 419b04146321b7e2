import { RichText, UIPlugin, UIRect, tween } from 'waggle-engine';
import type { Game } from '../game.js';
import { CREAM, FONTS, INK, WORD_STYLES } from '../style.js';
import type { Words } from '../words/english.js';

/** A line that says what has just happened, and fades. */
export class News extends RichText {
  private readonly game: Game;

  constructor(game: Game) {
    const outline = { outlineColor: INK, outlineWidth: 1.5 };
    super('', {
      name: 'news',
      align: 'center',
      font: FONTS.body,
      color: CREAM,
      styles: WORD_STYLES,
      ...outline,
    });
    this.game = game;
    const anchor = { x: 0.5, y: 0.3 };
    this.set(UIRect, { anchorMin: anchor, anchorMax: anchor });
  }

  tell(topic: keyof Words['news']): void {
    const { engine, progress, words } = this.game;
    const lines = [words.news[topic]];
    if (progress.saveFailed) lines.push(words.notSaved);
    else if (topic === 'rested') lines.push(words.saved);
    this.content = this.game.format(lines.join('\n'));
    engine.use(UIPlugin).announce(this.text);
    tween(this, { alpha: 1 }, { duration: 2.5, ease: () => 1 }).next({ alpha: 0 });
  }
}
