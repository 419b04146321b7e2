import type { Input } from './input/input.js';
import { check } from './support/check.js';
import { finishAll, runAll } from './support/finish-all.js';
import type { HandlerOptions } from './support/handlers.js';
import type { Camera, CameraSettings } from './camera.js';
import type { Engine } from './engine.js';
import { Entity } from './entity.js';
import type { EngineEvents } from './events.js';
import { CAMERAS, JOIN_TREE, SCENES, SCENE_STACK } from './hidden.js';
import { checkSystem, type System, type SystemOptions } from './system.js';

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

/** A `Scene` that takes `Data` from whoever opens it, and may load something first. */
export interface SceneDefinition<Data = void, Loaded = void> extends Omit<Scene, 'enter'> {
  /** Runs before the present scene is left. `signal` aborts if another switch overtakes it. */
  load?: (data: Data, options: { signal: AbortSignal }) => Loaded | PromiseLike<Loaded>;
  /** Builds the scene. What it adds through `scope` ends with it. */
  enter?: (scope: SceneScope, data: Data, loaded: Loaded) => void;
  /** Called when a scene is pushed on top of this one. */
  cover?(): void;
  /** Called when that scene has been popped. */
  uncover?(): void;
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
  /** @internal These belong to the engine, but are put back as it found them when the scene ends. */
  declare found: [timeScale: number, cameras: Map<Camera, CameraSettings>];

  /** @internal */
  constructor(engine: Engine, scene: Scene) {
    this.engine = engine;
    this.scene = scene;
    this.found = [engine.timeScale, saveCameras(engine)];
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
    return checkSystem(system).addTo(this.engine, { ...options, signal: this.signal }, this);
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
    const index = engine.scenes.indexOf(this);
    if (index < 0) return;
    engine[SCENES] = engine.scenes.filter((scope) => scope !== this);
    runAll(
      () => this.scene.exit?.(),
      () => this.#controller.abort(),
      () => this.stage.destroy(),
      () => this.hud.destroy(),
      () => {
        // A scene that still runs above this one keeps its view, and puts this one's back for it.
        const above = engine.scenes[index];
        if (above) above.found = this.found;
        else putBack(engine, this.found);
      },
    );
  }
}

function saveCameras(engine: Engine): Map<Camera, CameraSettings> {
  return new Map(engine[CAMERAS].map((camera) => [camera, camera.save()]));
}

function putBack(engine: Engine, [timeScale, cameras]: SceneScope['found']): void {
  engine.timeScale = timeScale;
  for (const [camera, settings] of cameras) camera.restore(settings);
}

export function checkScene(scene: unknown): void {
  check(scene && typeof scene === 'object', 'The scene', 'an object such as { update }', scene);
}

/** Replaces the running scenes. Once an engine has a stack, every start goes through that. */
export function startScene(
  engine: Engine,
  scene: Scene & { load?: unknown; [SCENE_STACK]?: typeof startScene },
): void {
  const startOnStack = engine[SCENE_STACK] ?? scene[SCENE_STACK];
  if (startOnStack) return startOnStack(engine, scene);
  if (scene.load) throw new Error('A scene with `load` must be made by defineScene({ … }).');
  runAll(
    () => endScenes(engine),
    () => openScene(engine, scene),
  );
}

/** Ends every scene from the top down, and any that an `exit` opens. */
export function endScenes(engine: Engine): void {
  while (engine.scenes.length) finishAll(engine.scenes.toReversed(), (scope) => scope.end());
}

/** Enters `scene` above those that run. `enter` can pass it more than its scope. */
export function openScene(engine: Engine, scene: Scene, enter = scene.enter): SceneScope {
  const scope = new SceneScope(engine, scene);
  engine[SCENES] = [...engine.scenes, scope];
  for (const camera of engine[CAMERAS]) {
    camera.setPinned(!camera.following);
    camera.teleport();
  }
  enter?.call(scene, scope);
  return scope;
}

/**
 * Wraps a 'resize' handler. It fits the cameras to the new view on behalf of its owner, the game or
 * the scene whose `signal` it has, so the scenes above that owner must not undo it as they end.
 */
export function fittingForOwner(
  engine: Engine,
  handler: (event: unknown) => void,
  signal?: AbortSignal,
): (event: unknown) => void {
  return (event) => {
    const earlier = saveCameras(engine);
    const { scenes } = engine;
    handler(event);
    const owner = scenes.findIndex((scope) => scope.signal === signal);
    for (const { found } of scenes.slice(owner + 1)) {
      for (const [camera, settings] of found[1]) {
        for (const [key, value] of Object.entries(camera.save()) as ['x', number][]) {
          if (value !== earlier.get(camera)?.[key]) settings[key] = value;
        }
      }
    }
  };
}
