import type { Engine, Plugin, Scene, SceneDefinition, SceneScope } from '../../core/index.js';
import { SCENE_STACK, checkScene, endScenes, hook, openScene } from '../../core/seams.js';
import { checkNotNegative } from '../../core/support/check.js';
import { runAll } from '../../core/support/finish-all.js';
import { onAbort } from '../../core/support/on-abort.js';
import { StepLoad } from '../../core/tasks/seams.js';
import { Curtain } from './curtain.js';
import { Door } from '../../core/state/seams.js';

/** For how many steps in a row a switch to the same scene may begin its load again. */
const MAX_RESTARTS = 5;

/** The fade that covers a change of scene. */
export interface FadeOptions {
  /** Seconds to fade out and in again, half for each. Default 0. */
  fade?: number;
  /** A CSS color. Default '#000'. */
  fadeColor?: string;
}

/** The options of a switch or a push. A scene's `data` goes beside them. */
export interface SceneChangeOptions extends FadeOptions {
  /** Called in a step if `load` fails; the present scene goes on. Default: `engine.reportError`. */
  onError?: (error: unknown) => void;
}

/** The options, which must hold `data` if the scene needs any. */
type OptionsFor<Data> = undefined extends Data
  ? [options?: SceneChangeOptions & { data?: Data }]
  : [options: SceneChangeOptions & { data: Data }];

type AnyScene = SceneDefinition<unknown, unknown>;

interface Change extends SceneChangeOptions {
  kind: 'switch' | 'push' | 'pop';
  scene?: AnyScene;
  data?: unknown;
  loaded?: { value: unknown };
}

/** Changes scenes. A change waits for the end of a step, and then for its load and its fade. */
export class SceneStack {
  readonly #engine: Engine;
  private readonly curtain: Curtain;
  readonly #pushed = new WeakSet<SceneScope>();
  /** The first is under way. */
  private changes: Change[] = [];
  #load: StepLoad | undefined;
  /** True while a load or a fade keeps the first change waiting. */
  private isWaiting = false;
  /** What this stack has frozen, as opposed to the game. */
  private held: { frozen: boolean }[] = [];
  /** The unbroken row of steps in which the present switch has been asked for. */
  private readonly asking = { since: 0, latest: 0 };

  /** A change of scene passes it too, but a restore names that first. */
  private readonly door = new Door('a load has begun or ended');

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.curtain = new Curtain(engine);
    engine[SCENE_STACK] = (_, scene) => this.#start(toScene(scene));
    // In an online match each side has a stack and a signal, and changes scenes in its own steps.
    const { signal } = engine;
    hook(engine, 'changeScenes', () => engine.signal === signal && this.#endStep(), signal);
    onAbort(signal, () => this.#dropChanges());
  }

  /** The scope of the scene on top, if any. */
  get current(): SceneScope | undefined {
    return this.#engine.scenes.at(-1);
  }

  /** True from the request for a change until its fade has cleared. */
  get changing(): boolean {
    return this.changes.length > 0 || !this.curtain.isOpen;
  }

  /** While a scene loads, a promise of the load's end, for a test to await between steps. */
  get loading(): Promise<void> | null {
    return this.#load?.settled ?? null;
  }

  /** Ends every scene and enters `scene`. It overtakes any change that has not happened yet. */
  switch<Data, Loaded>(
    scene: SceneDefinition<Data, Loaded>,
    ...[options]: OptionsFor<NoInfer<Data>>
  ): void {
    const change = toChange('switch', options, toScene(scene));
    if (this.#isRepeat(change)) return;
    this.#dropChanges();
    this.changes.push(change);
  }

  /** Enters `scene` on top. The scenes below and `engine.stage` are frozen, and still drawn. */
  push<Data, Loaded>(
    scene: SceneDefinition<Data, Loaded>,
    ...[options]: OptionsFor<NoInfer<Data>>
  ): void {
    this.changes.push(toChange('push', options, toScene(scene)));
  }

  /** Ends the scene on top and lets the one below go on. With no pushed scene it does nothing. */
  pop(options?: FadeOptions): void {
    this.changes.push(toChange('pop', options));
  }

  /** `engine.start(scene)`: a switch that waits for nothing but a load. */
  #start(scene: AnyScene): void {
    if (scene.load) return this.switch(scene);
    this.#dropChanges();
    this.isWaiting = false;
    this.#apply({ kind: 'switch', scene });
  }

  /**
   * A switch that is asked for again in each step must not begin its load again each time. Other
   * data does make it a new switch, until it is clear that the asking will not stop.
   */
  #isRepeat({ scene, data }: Change): boolean {
    const [first, second] = this.changes;
    const { step } = this.#engine.time;
    const asking = this.asking;
    const isSameScene = first?.kind === 'switch' && first.scene === scene && !second;
    if (!isSameScene || step > asking.latest + 1) asking.since = step;
    asking.latest = step;
    if (!isSameScene) return false;
    return isSameData(first.data, data) || (!!scene!.load && step - asking.since >= MAX_RESTARTS);
  }

  #endStep(): void {
    // A change that is asked for by `enter` or `exit` waits for the next step.
    const due = this.changes.length ? [...this.changes] : undefined;
    if (!due) return this.curtain.open();
    try {
      for (const change of due) if (change !== this.changes[0] || !this.#advance(change)) break;
    } finally {
      this.#freeze();
    }
  }

  /** Takes a change one step further. Returns true once it is over. */
  #advance(change: Change): boolean {
    const { scene, fade, fadeColor = '#000' } = change;
    this.isWaiting = true;
    if (scene?.load && !change.loaded) {
      const result = this.#load?.take();
      if (result || !this.#load) this.door.pass(this.#engine);
      this.#load ??= new StepLoad(this.#engine, (options) => scene.load!(change.data, options));
      // `load` itself may have switched to another scene.
      if (change !== this.changes[0]) this.#dropLoad();
      if (!result) {
        this.curtain.open();
        return false;
      }
      this.#load = undefined;
      if (!result.ok) {
        this.#retire();
        if (change.onError) change.onError(result.error);
        else this.#engine.reportError(result.error);
        return true;
      }
      change.loaded = result;
    }
    const isIdle = change.kind === 'pop' && !this.#pushed.has(this.current!);
    if (!isIdle && fade && !this.curtain.close(fade / 2, fadeColor)) return false;
    this.#retire();
    if (!isIdle) this.#apply(change);
    return true;
  }

  #retire(): void {
    this.changes.shift();
    this.isWaiting = false;
  }

  /** A scene that throws as it is left does not keep the next one from being entered. */
  #apply(change: Change): void {
    this.door.pass(this.#engine);
    const top = (): AnyScene | undefined => this.current?.scene;
    const enter = (): void => this.#enter(change);
    if (change.kind === 'switch') runAll(() => endScenes(this.#engine), enter);
    else if (change.kind === 'push') runAll(() => top()?.cover?.(), enter);
    else {
      runAll(
        () => this.current!.end(),
        () => top()?.uncover?.(),
      );
    }
  }

  #enter({ kind, scene, data, loaded }: Change): void {
    const engine = this.#engine;
    if (engine.signal.aborted) return;
    openScene(engine, scene as Scene, (scope) => {
      if (kind === 'push') this.#pushed.add(scope);
      // It may be ended by other means than `pop`, such as `scope.end`.
      onAbort(scope.signal, () => this.#freeze());
      this.#freeze();
      scene!.enter?.(scope, data, loaded?.value);
    });
  }

  /** Freezes what lies under a pushed scene; during a wait everything, so that nothing asks twice. */
  #freeze(): void {
    const { stage, scenes } = this.#engine;
    const top = this.isWaiting
      ? scenes.length
      : scenes.findLastIndex((scope) => this.#pushed.has(scope));
    for (const part of this.held) part.frozen = false;
    this.held = [stage, ...scenes].slice(0, top + 1).filter(({ frozen }) => !frozen);
    for (const part of this.held) part.frozen = true;
  }

  #dropChanges(): void {
    this.changes = [];
    this.#dropLoad();
  }

  #dropLoad(): void {
    if (this.#load) this.door.pass(this.#engine);
    this.#load?.cancel();
    this.#load = undefined;
  }
}

function toScene(scene: unknown): AnyScene {
  checkScene(scene);
  return scene as AnyScene;
}

function toChange(kind: Change['kind'], options: FadeOptions = {}, scene?: AnyScene): Change {
  checkNotNegative(options.fade ?? 0, 'fade');
  return { ...options, kind, scene };
}

/** Plain objects and arrays count by their content, since a literal makes a new one each time. */
function isSameData(a: unknown, b: unknown): boolean {
  if (!isLiteral(a) || !isLiteral(b)) return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => Object.is(a[key], b[key]));
}

function isLiteral(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value as object | undefined)?.constructor === Object;
}

/** `const scenes = engine.use(ScenesPlugin)`. */
export const ScenesPlugin: Plugin<SceneStack> = {
  '#side': 'each',
  install: (engine) => new SceneStack(engine),
};
