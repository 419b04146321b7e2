// All that joins Rapier to the engine. Rapier moves its bodies, and the entities follow them.

import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { CircleShape, keepState, type Entity, type SceneScope } from 'waggle-engine';

/** Rapier is tuned for things of about a meter. */
const PIXELS_PER_METER = 50;
const GRAVITY = { x: 0, y: 9.8 }; // meters a second squared

/** Compiles Rapier's WebAssembly. Await it before the first step. */
export function loadPhysics(): Promise<void> {
  return RAPIER.init();
}

/** A world of rigid bodies that ends with its scene. */
export class Physics {
  /** A restore replaces the world and its bodies, so each body is known by its handle. */
  private readonly rapier = { world: new RAPIER.World(GRAVITY) };
  private readonly handles = new Map<Entity, RAPIER.RigidBodyHandle>();

  constructor(scope: SceneScope) {
    const { rapier } = this;
    // Its state lies in WebAssembly's memory, which has no fields to read and is not collected.
    keepState(scope, rapier, {
      capture: () => rapier.world.takeSnapshot(),
      restore(snapshot) {
        rapier.world.free();
        rapier.world = RAPIER.World.restoreSnapshot(snapshot);
      },
    });
    scope.signal.addEventListener('abort', () => rapier.world.free());
  }

  /** True when nothing moves any more. */
  get isAtRest(): boolean {
    const { world } = this.rapier;
    return [...this.handles.values()].every((handle) => world.getRigidBody(handle).isSleeping());
  }

  /** Gives a box or a circle a body, where it is now. A 'fixed' one never moves. */
  add(entity: Entity, kind: 'dynamic' | 'fixed'): void {
    const { centerX, centerY, width, height, rotation } = entity;
    const { world } = this.rapier;
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc[kind]()
        .setTranslation(centerX / PIXELS_PER_METER, centerY / PIXELS_PER_METER)
        .setRotation(rotation)
        .setAngularDamping(1.5),
    );
    const half = (pixels: number): number => pixels / 2 / PIXELS_PER_METER;
    const shape =
      entity instanceof CircleShape
        ? RAPIER.ColliderDesc.ball(half(width))
        : RAPIER.ColliderDesc.cuboid(half(width), half(height));
    world.createCollider(shape.setFriction(0.9), body);
    if (kind === 'dynamic') this.handles.set(entity, body.handle);
  }

  /** Call it once in each of the engine's steps, and never from a clock of its own. */
  step(dt: number): void {
    const { world } = this.rapier;
    world.timestep = dt;
    world.step();
    for (const [entity, handle] of this.handles) {
      const body = world.getRigidBody(handle);
      const { x, y } = body.translation();
      entity.centerX = x * PIXELS_PER_METER;
      entity.centerY = y * PIXELS_PER_METER;
      // Rapier's angle jumps from π to -π. The entity's must not, since it is drawn between steps.
      const turn = body.rotation() - entity.rotation;
      entity.rotation += turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI;
    }
  }
}
