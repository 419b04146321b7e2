import { Button, Entity, Row, Sprite, UIRect } from 'waggle-engine';
import { EMBERS_NEEDED } from '../progress.js';
import { MAX_HEARTS } from './hero.js';
import { createMinimap } from './minimap.js';
import type { World } from './world.js';

const MARGIN = 6;

/** Hearts and embers at the top left; the bag, the pause button and the minimap at the top right. */
export class Hud extends Entity {
  constructor(world: World, { openBag, pause }: Record<'openBag' | 'pause', () => void>) {
    super({ name: 'hud' });
    const { game, hero } = world;
    this.set(UIRect, {
      anchorMin: { x: 0, y: 0 },
      anchorMax: { x: 1, y: 1 },
      offsetMin: { x: MARGIN, y: MARGIN },
      offsetMax: { x: -MARGIN, y: -MARGIN },
    });

    const addGauge = (name: string, y: number, length: number, value: () => number): void => {
      const [empty, full] = game.frames(`gauge-${name}`);
      for (let i = 0; i < length; i++) {
        const icon = this.add(new Sprite(empty!, { x: i * 11, y }));
        icon.update = () => void (icon.frame = i < value() ? full! : empty!);
      }
    };
    addGauge('heart', 0, MAX_HEARTS, () => hero.hearts);
    addGauge('ember', 12, EMBERS_NEEDED, () => game.progress.count('ember'));

    const iconButton = (name: string, label: string, onClick: () => void): Button => {
      const image = game.picture(name);
      const button = new Button(label, {
        name,
        image,
        showLabel: false,
        focusable: false,
      });
      // Square, at whatever height suits the screen.
      button.update = () => void (button.width = button.height);
      button.on('click', onClick);
      return button;
    };
    const children = [
      iconButton('bag-button', game.words.actions.bag, openBag),
      iconButton('pause-button', game.words.menu.paused, pause),
      createMinimap(world),
    ];
    const topRight = { x: 1, y: 0 };
    this.add(new Row({ children, align: 'start' })).set(UIRect, {
      anchorMin: topRight,
      anchorMax: topRight,
      pivot: topRight,
    });
  }
}
