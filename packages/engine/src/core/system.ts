import { check, checkCallback } from './support/check.js';
import type { HandlerOptions } from './support/handlers.js';
import type { Engine } from './engine.js';
import { handlersAt } from './places.js';
import type { SceneScope } from './scene.js';
import type { World } from './world.js';

/** A value of which each engine has one, made when it is first asked for. */
export interface Resource<T> {
  /** What errors call it. */
  readonly name: string;
  /** Makes the value for one engine. Ask for it with `engine.resource`. */
  create(engine: Engine): T;
  /** @internal True for a game's own, which checksums cover. */
  readonly isChecked?: boolean;
  /** @internal In an online match the engine's resources are the player's own, unless each side gets one. */
  readonly '#side'?: 'each';
}

/** An opt-in part of the engine. `engine.use` installs it once, and returns what this returns. */
export interface Plugin<T = void> {
  /** Sets it up in one engine. `engine.use` calls this. */
  install(engine: Engine): T;
  /** @internal In an online match a plugin is shared, unless it is the player's own or each side gets one. */
  readonly '#side'?: 'local' | 'each';
}

/** Says where one argument of a system comes from. */
export type SystemParameter<T> = (engine: Engine) => T;

/** Code that `engine.addSystem` runs in each step. */
export interface System {
  /** Puts it in an engine's steps. Use `engine.addSystem` or `scope.addSystem`, which call this. */
  addTo(engine: Engine, options?: SystemOptions, scope?: SceneScope): () => void;
  /** Puts it at the start of an engine's next step. Use `engine.addStartupSystem`. */
  addOnceTo(engine: Engine, options?: HandlerOptions): () => void;
}

/** The parts of a step, in order. The scene and the entities update at the end of 'Update'. */
export type Phase = 'PreUpdate' | 'Update' | 'PostUpdate' | 'Last';

const PHASES: Phase[] = ['PreUpdate', 'Update', 'PostUpdate', 'Last'];

/** The options of `engine.addSystem`. */
export interface SystemOptions extends HandlerOptions {
  /** Default 'Update'. */
  phase?: Phase;
  /** True keeps the system running while the game is paused. Default false. */
  whilePaused?: boolean;
}

export interface Time {
  /** Seconds of game time in this step: scaled by `engine.timeScale`, and 0 while paused. */
  readonly dt: number;
  /** The length of a step in seconds, which is the `dt` of the HUD. */
  readonly realDt: number;
  /** Seconds of game time so far. */
  readonly elapsed: number;
  /** The number of steps begun so far, paused ones included. */
  readonly step: number;
}

/** Defines a value of which each engine has one. `engine.resource` calls `create` once. */
export function defineResource<T>(name: string, create: (engine: Engine) => T): Resource<T> {
  checkCallback(create, `The maker of ${name}`);
  return { name, create, isChecked: true };
}

/** As `defineResource`. Checksums leave it out, so that a later release may change it. */
export function engineResource<T>(name: string, create: (engine: Engine) => T): Resource<T> {
  return { name, create };
}

export function isGameResource(resource: Resource<unknown>): boolean {
  return !!resource.isChecked;
}

/** `engine.time` as a resource: `Res(Time)`. */
export const Time: Resource<Time> = /* @__PURE__ */ engineResource('Time', (engine) => engine.time);

/** Asks for a resource as an argument of a system. */
export function Res<T>(resource: Resource<T>): SystemParameter<T> {
  check(resource?.create, 'The resource', 'a result of defineResource', resource);
  return (engine) => engine.resource(resource);
}

/** Asks for `engine.world` as an argument of a system. */
export function GetWorld(): SystemParameter<World> {
  return (engine) => engine.world;
}

/** A function for the schedule: `defineSystem([Res(Time), GetWorld()], (time, world) => …)`. */
export function defineSystem<Arguments extends unknown[]>(
  parameters: readonly [...{ [K in keyof Arguments]: SystemParameter<Arguments[K]> }],
  run: (...values: NoInfer<Arguments>) => void,
): System {
  const areParameters = Array.isArray(parameters) && parameters.every(isFunction);
  check(areParameters, "A system's parameters", 'an array of Res(…) and GetWorld()', parameters);
  checkCallback(run, "A system's body");

  /** Resources are found at the first run, so plugins and systems can be added in any order. */
  const bind = (engine: Engine): (() => void) => {
    let values: Arguments | undefined;
    return () => run(...(values ??= parameters.map((parameter) => parameter(engine)) as Arguments));
  };
  return {
    addTo(engine, options = {}, scope) {
      const { phase = 'Update', whilePaused } = options;
      check(PHASES.includes(phase), 'phase', `one of ${PHASES.join(', ')}`, phase);
      const runOnce = bind(engine);
      return handlersAt(engine, phase).add(() => {
        if ((whilePaused || !engine.paused) && !scope?.frozen) runOnce();
      }, options);
    },
    addOnceTo(engine, options) {
      const remove = handlersAt(engine, 'startup').add(() => {
        remove();
        bind(engine)();
      }, options);
      return remove;
    },
  };
}

export function checkSystem(system: System): System {
  check(system?.addTo, 'The system', 'a result of defineSystem', system);
  return system;
}

function isFunction(value: unknown): boolean {
  return typeof value === 'function';
}
