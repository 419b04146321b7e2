import { Actions, CollisionWorld, Sprite, normalize } from 'waggle-engine';
import type { Engine, Point, Rect, Tilemap } from 'waggle-engine';

const SPEED = 64; // pixels a second
const TILE = 7; // its id, as LDtk shows it

export type Controls = Actions<'left' | 'right' | 'up' | 'down', 'x' | 'y'>;

export function createControls(engine: Engine): Controls {
  engine.enableJoystick({ show: 'touch', scale: 0.3 });
  return new Actions(
    engine,
    {
      left: ['ArrowLeft', 'KeyA'],
      right: ['ArrowRight', 'KeyD'],
      up: ['ArrowUp', 'KeyW'],
      down: ['ArrowDown', 'KeyS'],
    },
    { axes: { x: ['left', 'right'], y: ['up', 'down'] } },
  );
}

export class Bee extends Sprite {
  /** Smaller than a cell, so that it slips into gaps. */
  readonly body: Rect;
  private readonly world = new CollisionWorld();
  private readonly controls: Controls;

  constructor(map: Tilemap, { x, y }: Point, controls: Controls) {
    super(map.tile('Garden', TILE).frame, { name: 'bee', x, y });
    this.body = { x: x + 1, y: y + 1, width: 6, height: 6 };
    this.controls = controls;
    // It flies over water, so only one of the IntGrid's values is solid.
    map.tileLayer('Terrain').makeSolid(this.world, { filter: (tile) => tile.class === 'hedge' });
  }

  override update(dt: number): void {
    const heading = { x: this.controls.axis('x'), y: this.controls.axis('y') };
    const step = normalize(heading, SPEED * dt);
    this.world.move(this.body, step.x, step.y);
    this.x = this.body.x - 1;
    this.y = this.body.y - 1;
    if (step.x) this.flipX = step.x < 0;
  }
}
