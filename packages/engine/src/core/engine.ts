import { Camera } from './camera.js';
import { Clock } from './clock.js';
import { Entity } from './entity.js';
import { EVENT_TYPES, type EngineEvents, type PageChange } from './events.js';
import { CanvasSurface } from './graphics/canvas-surface.js';
import { drawEngine } from './graphics/draw-engine.js';
import { estimateText, type TextMeasurer } from './graphics/measure.js';
import { PictureCache } from './graphics/picture-cache.js';
import { Renderer } from './graphics/renderer.js';
import {
  CAMERAS,
  FOLLOWS_PAGE,
  HOST,
  JOIN_TREE,
  LOOP,
  PLACES,
  RENDERER,
  SCENES,
  SCENE_STACK,
  SINGLETONS,
  STEPPING,
} from './hidden.js';
import { Input } from './input/input.js';
import { Joystick, type JoystickOptions, type TouchControls } from './input/joystick.js';
import { Loop } from './loop.js';
import type { EngineOptions } from './options.js';
import { hostCanvas, type CanvasHost } from './page/canvas-host.js';
import { listenToPage } from './page/listeners.js';
import { handlersAt, type Places } from './places.js';
import { Random } from './random.js';
import { checkScene, endScenes, fittingForOwner, startScene } from './scene.js';
import type { Scene, SceneDefinition, SceneScope } from './scene.js';
import { runStep } from './step.js';
import { check, checkCallback, checkPositive } from './support/check.js';
import { runAll } from './support/finish-all.js';
import type { HandlerOptions } from './support/handlers.js';
import {
  checkSystem,
  type Plugin,
  type Resource,
  type System,
  type SystemOptions,
  type Time,
} from './system.js';
import { UpdateList } from './update-list.js';
import { View, resizeView } from './view.js';
import { World } from './world.js';

/** Stands in for the canvas, so that `new Engine(null)` can still be refused. */
const NO_CANVAS = { width: 300, height: 150 } as HTMLCanvasElement;

/** A game: its loop, its input and its entities. `runStep` and `drawEngine` show one frame. */
export class Engine {
  /** Null when headless. */
  declare readonly canvas: HTMLCanvasElement | null;
  /** The game's window on the page: its size and its safe area. */
  readonly view = new View(this);
  /** Which part of the world the view shows. */
  readonly camera = new Camera(this.view);
  /** The keys, pointers and messages of the present step. */
  readonly input = new Input(this.camera);
  /** Random numbers that follow from the seed, so that a run can be repeated. */
  declare readonly random: Random;
  /** The game's clock. */
  readonly time: Time = new Clock();
  /** Entities in the world that outlive scenes. */
  readonly stage = new Entity();
  /** Entities that are fixed to the view and outlive scenes. */
  readonly hud = new Entity();
  /** All of the engine's entities, for queries. */
  readonly world = new World(this);
  readonly #controller = new AbortController();
  /** Aborts when the engine is destroyed. */
  readonly signal = this.#controller.signal;
  /** What is drawn above the HUD for thumbs. See `enableJoystick`. Default null. */
  touchControls: TouchControls | null = null;
  /** A CSS color behind everything. */
  declare background: string;
  /** The one way in which text is measured. A recording replaces it. */
  measureText: TextMeasurer = estimateText;

  /** @internal */
  readonly [PLACES]: Places = {};
  /** @internal Its own camera, and those of its viewports. */
  readonly [CAMERAS] = [this.camera];
  /** @internal */
  declare readonly [RENDERER]: Renderer | undefined;
  /** @internal */
  [SCENES]: readonly SceneScope[] = [];
  /** @internal Set by `ScenesPlugin`. */
  declare [SCENE_STACK]: typeof startScene | undefined;
  /** @internal The resources and plugins that have been asked for. */
  readonly [SINGLETONS] = new Map<object, unknown>();
  /** @internal True inside a step. */
  [STEPPING] = false;
  /** @internal Undefined when headless, and once the canvas has been given back. */
  declare [HOST]: CanvasHost | undefined;
  /** @internal False keeps the page's resizes, blurs and hiding from the game, for a replay. */
  [FOLLOWS_PAGE] = true;

  readonly #clock = this.time as Clock;
  /** @internal */
  readonly [LOOP] = new Loop(this.#clock, (steps) => this.#frame(steps));
  readonly #updates = new UpdateList(this);

  constructor(canvas: HTMLCanvasElement, options: EngineOptions = {}) {
    const isCanvas = canvas?.style && typeof canvas.getContext === 'function';
    check(isCanvas || canvas === NO_CANVAS, 'The canvas', 'a <canvas> element', canvas);
    // eslint-disable-next-line no-restricted-properties -- A recording keeps the seed.
    const { seed = Math.floor(Math.random() * 0x80000000), background = '#000' } = options;
    const { width = canvas.width, height = canvas.height, fit, maxPixelRatio = 3 } = options;
    this.canvas = isCanvas ? canvas : null;
    this.background = background;
    this.stepLength = options.stepLength ?? 1 / 60;
    this.random = new Random(seed);
    check(!fit || fit === 'contain' || fit === 'expand', 'fit', "'contain' or 'expand'", fit);
    checkPositive(maxPixelRatio, 'maxPixelRatio');
    resizeView(this.view, { width, height });
    this.stage[JOIN_TREE](this, false);
    this.hud[JOIN_TREE](this, true);
    if (!isCanvas) return;

    const smoothing = !options.pixelArt;
    const isOpaque = background !== 'transparent';
    const chosen = options.renderer?.create(this, smoothing, isOpaque);
    const ctx = !chosen && canvas.getContext('2d', { alpha: !isOpaque });
    const surface = ctx ? new CanvasSurface(ctx, smoothing, isOpaque) : chosen;
    if (surface) {
      this[RENDERER] = new Renderer(surface, smoothing, new PictureCache());
      this.measureText = (text, font) => surface.measureText(text, font);
    }
    this[HOST] = hostCanvas(this, canvas, options);
    listenToPage(this, canvas, options);
  }

  /** An engine with no canvas and no DOM, for tests and servers. It moves only by `step`. */
  static headless(options: EngineOptions = {}): Engine {
    return new Engine(NO_CANVAS, options);
  }

  /** The view's width, in view pixels. */
  get width(): number {
    return this.view.width;
  }
  /** The view's height, in view pixels. */
  get height(): number {
    return this.view.height;
  }

  /** The running scenes, lowest first. */
  get scenes(): readonly SceneScope[] {
    return this[SCENES];
  }

  /** True from `start` until `stop`, `destroy` or an error. Never true when headless. */
  get running(): boolean {
    return this[LOOP].running;
  }

  /** True from `pause` until `resume`. */
  get paused(): boolean {
    return this.#clock.paused;
  }

  /** Multiplies the `dt` of the game's part of each step. A scene's change ends with it. Default 1. */
  get timeScale(): number {
    return this.#clock.timeScale;
  }
  set timeScale(scale: number) {
    this.#clock.setPace(this.stepLength, scale);
  }

  /** Seconds. Default 1/60. */
  get stepLength(): number {
    return this.#clock.realDt;
  }
  set stepLength(seconds: number) {
    this.#clock.setPace(seconds, this.timeScale);
  }

  /** Runs the loop. With a `scene`, first ends all running scenes and enters that one. */
  start(scene?: Scene): void;
  /** Runs the loop. The scene replaces the running ones once its `load` has ended. */
  start<Loaded>(scene: SceneDefinition<void, Loaded>): void;
  start(scene?: object): void {
    if (this.signal.aborted) throw new Error('This engine was destroyed. Make a new one.');
    if (scene !== undefined) checkScene(scene);
    this[LOOP].running = !!this.canvas;
    if (scene) startScene(this, scene);
  }

  /** Stops the loop, and with it all steps and drawing, until `start`. */
  stop(): void {
    this[LOOP].running = false;
  }

  /** Holds the game's part of each step. Input, the UI and HUD entities go on. */
  pause(): void {
    this.#clock.setPaused(true);
  }

  /** Lets the game go on after `pause`. */
  resume(): void {
    this.#clock.setPaused(false);
  }

  /** Runs steps now, whether or not the loop runs. With no 'error' handler, errors are thrown. */
  step(count = 1): void {
    check(
      Number.isInteger(count) && count >= 0,
      'The step count',
      'a whole number, 0 or more',
      count,
    );
    if (this[STEPPING]) throw new Error('step() cannot be called from inside a step.');
    try {
      while (count-- && !this.signal.aborted) runStep(this, this.#clock, this.#updates);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Draws the present state, not interpolated. When headless it does nothing. */
  render(): void {
    try {
      this.#draw(false);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Ends everything, and gives the canvas back as it was. A second call does nothing. */
  destroy(): void {
    this.stop();
    runAll(
      () => endScenes(this),
      () => this.stage.destroy(),
      () => this.hud.destroy(),
      () => this.touchControls?.destroy(),
      () => {
        this.touchControls = null;
        this.#controller.abort();
        this[HOST]?.release();
        this[HOST] = undefined;
        this.input.reset();
        for (const hooks of Object.values(this[PLACES])) hooks.clear();
      },
    );
  }

  /** Puts a new on-screen joystick in `touchControls`, destroying what was there. */
  enableJoystick(options?: JoystickOptions): Joystick {
    const joystick = new Joystick(this.canvas, this.input, options, this.view);
    this.touchControls?.destroy();
    return (this.touchControls = joystick);
  }

  /** Runs `system` in each step. Returns a function that removes it. */
  addSystem(system: System, options?: SystemOptions): () => void {
    return checkSystem(system).addTo(this, options);
  }

  /** Runs `system` once, at the start of the next step. Returns a function that removes it. */
  addStartupSystem(system: System, options?: HandlerOptions): () => void {
    return checkSystem(system).addOnceTo(this, options);
  }

  /** This engine's value of a resource, which is made when it is first asked for. */
  resource<T>(resource: Resource<T>): T {
    check(resource?.create, 'The resource', 'a result of defineResource', resource);
    if (!this[SINGLETONS].has(resource)) this[SINGLETONS].set(resource, resource.create(this));
    return this[SINGLETONS].get(resource) as T;
  }

  /** Installs `plugin` unless it is installed already, and returns what it offers. */
  use<T>(plugin: Plugin<T>): T {
    check(plugin?.install, 'The plugin', 'an object with an install method', plugin);
    if (!this[SINGLETONS].has(plugin)) this[SINGLETONS].set(plugin, plugin.install(this));
    return this[SINGLETONS].get(plugin) as T;
  }

  /** Listens for one of the `EngineEvents`. Returns a function that stops listening. */
  on<Type extends keyof EngineEvents>(
    type: Type,
    handler: (event: EngineEvents[Type]) => void,
    options?: HandlerOptions,
  ): () => void {
    check(EVENT_TYPES.includes(type), 'The event', `one of ${EVENT_TYPES.join(', ')}`, type);
    checkCallback(handler, 'The handler');
    const own = handler as (event: unknown) => void;
    let run: (event: never) => void = own;
    if (type === 'resize') run = fittingForOwner(this, own, options?.signal);
    if (type === 'afterdraw') run = (renderer: Renderer) => renderer.drawCustom(own, undefined);
    return handlersAt(this, type).add(run as never, options);
  }

  /** Gives the game a 'message' in its next step. `data` travels as JSON, so it can be recorded. */
  send(name: string, data: unknown = null): void {
    check(typeof name === 'string', "The message's name", 'a string', name);
    this.input.queue({ type: 'message', name, data: JSON.parse(JSON.stringify(data) ?? 'null') });
  }

  /** Tells the game of a resize, blur or the like, as the page does. For tests. */
  dispatch(change: PageChange): void {
    if (change.type === 'resize' && !resizeView(this.view, change)) return;
    try {
      this[PLACES][change.type]?.call(change);
    } catch (error) {
      this.reportError(error);
    }
  }

  /** Passes an error to the 'error' handlers, or else to the console. The game goes on. */
  reportError(error: unknown): void {
    if (this[PLACES].error?.size) this[PLACES].error.call(error);
    else (globalThis.reportError ?? console.error)(error);
  }

  #frame(steps: number): void {
    try {
      while (steps-- && this.running) runStep(this, this.#clock, this.#updates);
      this.#draw(this.running);
    } catch (error) {
      this.stop();
      this.reportError(error);
    }
  }

  #draw(interpolate: boolean): void {
    const renderer = this[RENDERER];
    this[HOST]?.poll();
    if (!this.canvas || this.signal.aborted) return;
    if (!renderer) {
      throw new Error(
        'The canvas has no 2D context: it has another kind, or this is not a browser.',
      );
    }
    renderer.moment.step = this.#clock.step;
    renderer.moment.rewind = interpolate ? this[LOOP].rewind : 0;
    drawEngine(this, renderer);
  }

  #fail(error: unknown): void {
    this.stop();
    if (!this[PLACES].error?.size) throw error;
    this.reportError(error);
  }
}
