import type { Input } from './input/input.js';
import { runAll } from './support/finish-all.js';
import type { HandlerOptions } from './support/handlers.js';
import type { Engine } from './engine.js';
import { Entity } from './entity.js';
import type { EngineEvents } from './events.js';
import { JOIN_TREE, SCENES, SCHEDULE } from './hidden.js';
import type { System, SystemOptions } from './system.js';

/** A part of a game, such as a level or a menu. Every callback is optional. */
export interface Scene {
  /** Builds the scene. What it adds through `scope` ends with it. */
  enter?(scope: SceneScope): void;
  /** Called as the scene ends, while its entities still exist. */
  exit?(): void;
  /** Called in each step unless the game is paused. `dt` is seconds of game time. */
  update?(dt: number, input: Input): void;
  /** Draws in world coordinates, above the scene's entities. */
  draw?(ctx: CanvasRenderingContext2D): void;
  /** Draws in view coordinates, below the HUD's entities. */
  drawHud?(ctx: CanvasRenderingContext2D): void;
}

/** One run of a scene, and the owner of all that the scene makes. */
export class SceneScope {
  /** The engine that runs the scene. */
  declare readonly engine: Engine;
  /** The scene that this is a run of. */
  declare readonly scene: Scene;
  /** The scene's own entities in the world. */
  readonly stage = new Entity();
  /** The scene's own entities that are fixed to the view. */
  readonly hud = new Entity();
  readonly #controller = new AbortController();
  /** Aborts when the scene ends. */
  readonly signal = this.#controller.signal;

  /** @internal */
  constructor(engine: Engine, scene: Scene) {
    this.engine = engine;
    this.scene = scene;
    this.stage[JOIN_TREE](engine, false);
    this.hud[JOIN_TREE](engine, true);
  }

  /** True stops the scene's `update`, entities and systems; it is still drawn. Default false. */
  get frozen(): boolean {
    return this.stage.frozen;
  }
  set frozen(frozen: boolean) {
    this.stage.frozen = this.hud.frozen = frozen;
  }

  /** As `engine.addSystem`, until the scene ends. */
  addSystem(system: System, options?: Omit<SystemOptions, 'signal'>): () => void {
    return this.engine[SCHEDULE].add(system, { ...options, signal: this.signal }, this);
  }

  /** As `engine.on`, until the scene ends. */
  on<Type extends keyof EngineEvents>(
    type: Type,
    handler: (event: EngineEvents[Type]) => void,
    options?: Omit<HandlerOptions, 'signal'>,
  ): () => void {
    return this.engine.on(type, handler, { ...options, signal: this.signal });
  }

  /** Ends the scene now. A second call does nothing. */
  end(): void {
    const { engine } = this;
    if (!engine.scenes.includes(this)) return;
    engine[SCENES] = engine.scenes.filter((scope) => scope !== this);
    runAll(
      () => this.scene.exit?.(),
      () => this.#controller.abort(),
      () => this.stage.destroy(),
      () => this.hud.destroy(),
    );
  }
}

/** Enters `scene` above those that run. `enter` can pass it more than its scope. */
export function openScene(engine: Engine, scene: Scene, enter = scene.enter): SceneScope {
  const scope = new SceneScope(engine, scene);
  engine[SCENES] = [...engine.scenes, scope];
  enter?.call(scene, scope);
  return scope;
}
