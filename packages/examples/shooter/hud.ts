import { Button, Entity, Label, ProgressBar, UIRect, tween } from 'waggle-engine';
import type { Arena } from './arena.js';
import { LIVES } from './ship.js';

const MARGIN = 12;

/** Ties an entity to a point of the view, from 0 to 1, whatever shape the view takes. */
function pin<T extends Entity>(entity: T, x: number, y: number): T {
  const anchor = { x, y };
  const offsetMin = { x: MARGIN * (1 - 2 * x), y: MARGIN * (1 - 2 * y) };
  return entity.set(UIRect, { anchorMin: anchor, anchorMax: anchor, pivot: anchor, offsetMin });
}

export class Hud extends Entity {
  private readonly arena: Arena;
  private readonly lives = this.add(
    pin(new ProgressBar('Lives', { width: 120, color: '#7df3ff' }), 0, 0),
  );
  private readonly score = this.add(pin(new Label('0', { name: 'score', heading: true }), 0.5, 0));
  private readonly banner = this.add(
    pin(new Label('', { name: 'banner', font: 'bold 44px system-ui' }), 0.5, 0.25),
  );

  constructor(arena: Arena, onPause: () => void) {
    super();
    this.arena = arena;
    this.add(pin(new Button('Pause', { focusable: false }), 1, 0)).on('click', onPause);
  }

  override update(): void {
    this.lives.value = this.arena.ship.lives / LIVES;
    this.score.text = String(this.arena.score);
  }

  announce(wave: number): void {
    this.banner.text = `Wave ${wave}`;
    this.banner.alpha = 1;
    tween(this.banner, { alpha: 0 }, { delay: 1, duration: 0.5 });
  }
}
