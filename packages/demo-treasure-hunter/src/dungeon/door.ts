import { Sprite, type Atlas } from 'waggle-engine';
import { DOOR } from '../rules.js';

/** The way out. It opens when the treasure is picked up, to show where to go. */
export class Door extends Sprite {
  private readonly atlas: Atlas;

  constructor(atlas: Atlas) {
    super(atlas.frame('door.png'), { name: 'door', ...DOOR });
    this.atlas = atlas;
  }

  open(): void {
    this.frame = this.atlas.frame('door-open.png');
    const light = this.add(new Sprite(this.atlas.frame('glow.png'), { blendMode: 'lighter' }));
    light.centerX = this.width / 2;
    light.centerY = this.height;
  }
}
