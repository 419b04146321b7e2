import { Entity, type Engine, type Plugin } from '../../core/index.js';
import { clamp, cos, sin, type Point } from '../../core/geometry/index.js';
import { hook } from '../../core/seams.js';
import { Reruns } from '../../core/state/seams.js';
import { check, checkNotNegative, checkPositive } from '../../core/support/check.js';
import type { Mixer } from './mixer.js';
import type { Sound } from './player.js';
import { AudioPlugin } from './plugin.js';
import { isLoop, type Place, type Voice, type VoiceOptions } from './voice.js';

/** A sound that is wholly in one ear is tiring on headphones. */
const MAX_PAN = 0.8;
const NEAR_SHARE = 0.25;

/** How a sound with a place is played. */
export interface SpatialOptions extends VoiceOptions {
  /** World pixels within which it has its full volume. Default: a quarter of `far`. */
  near?: number;
  /** World pixels from which it is silent. Default: the longer side of what the camera shows, plus `near` if that is given. */
  far?: number;
}

/** Where the listener is in this step. */
interface Ear extends Point {
  /** The way to the view's right, scaled so that the view's edge is 1 away. */
  rightX: number;
  rightY: number;
  /** The longer side of what the camera shows. */
  reach: number;
}

/** Plays effects from places in the world. Their level and pan follow the listener. */
export class SpatialAudio {
  /** Who hears: an entity's center, or a point. Default null: the center of the camera's view. */
  listener: Entity | Readonly<Point> | null = null;
  readonly #engine: Engine;
  readonly #mixer: Mixer;
  readonly #ear: Ear = { x: 0, y: 0, rightX: 0, rightY: 0, reach: 0 };

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.#mixer = engine.use(AudioPlugin);
    const reruns = engine.resource(Reruns);
    const follow = (): unknown => reruns.isRacing || reruns.isCatchingUp || this.#follow();
    hook(engine, 'endStep', follow);
    hook(engine, 'stateRestored', follow);
  }

  /**
   * Plays an effect that follows an entity's center, or a point of the world. A loop ends with its
   * entity, and any other sound plays out where that was last.
   */
  play(sound: Sound, source: Entity | Readonly<Point>, options: SpatialOptions = {}): Voice {
    checkPoint(source, "The sound's source");
    const place = new Source(source, options);
    this.#placeEar();
    place.locate(this.#engine, !isLoop(options));
    place.listen(this.#ear);
    const signal = options.signal ?? (source instanceof Entity ? this.#engine.signal : undefined);
    return this.#mixer.playFrom(place, sound, { ...options, signal });
  }

  #placeEar(): void {
    const { camera } = this.#engine;
    const { listener } = this;
    const ear = this.#ear;
    if (listener) checkPoint(listener, 'The listener');
    if (listener && (!(listener instanceof Entity) || listener.engine)) centerOf(listener, ear);
    else {
      ear.x = camera.x + camera.width / 2;
      ear.y = camera.y + camera.height / 2;
    }
    ear.rightX = (2 * cos(camera.rotation)) / camera.width;
    ear.rightY = (2 * sin(camera.rotation)) / camera.width;
    ear.reach = Math.max(camera.width, camera.height);
  }

  #follow(): void {
    const { channels } = this.#mixer;
    this.#placeEar();
    for (const channel of channels.all) {
      const { voice } = channel;
      const { place, loop, onChange } = voice.parts;
      if (!(place instanceof Source) || channel.isStopping) continue;
      const wasFar = !place.gain;
      place.locate(this.#engine, !loop);
      place.listen(this.#ear);
      if (place.isGone && loop) onChange(voice);
      // Only an update tells that a parked effect has run its length.
      else if (wasFar !== !place.gain || (channel.isParked && !loop)) channels.update(channel);
      else channel.glide();
    }
    channels.shareOut();
  }
}

/** What makes a sound, and how that reaches the listener. */
class Source implements Place {
  gain = 0;
  pan = 0;
  readonly #target: Entity | Readonly<Point>;
  readonly #near: number | undefined;
  readonly #far: number | undefined;
  readonly #at = { x: 0, y: 0 };
  #isInWorld = false;

  constructor(target: Entity | Readonly<Point>, { near, far }: SpatialOptions) {
    if (near !== undefined) checkNotNegative(near, '`near`');
    if (far !== undefined) checkPositive(far, '`far`');
    check(!(near! >= far!), '`far`', `more than \`near\`, ${near}`, far);
    this.#target = target;
    this.#near = near;
    this.#far = far;
  }

  get isGone(): boolean {
    return this.#target instanceof Entity && this.#target.destroyed;
  }

  /** An entity that is not in the game is silent, unless its sound `lingers` where it last was. */
  locate(engine: Engine, lingers: boolean): void {
    const target = this.#target;
    const isInGame = !(target instanceof Entity) || target.engine === engine;
    if (isInGame || (lingers && !this.#isInWorld)) centerOf(target, this.#at);
    this.#isInWorld = isInGame || lingers;
  }

  listen(ear: Ear): void {
    const far = this.#far ?? (this.#near ?? 0) + ear.reach;
    const x = this.#at.x - ear.x;
    const y = this.#at.y - ear.y;
    const squared = x * x + y * y;
    if (!this.#isInWorld || !(squared < far * far)) return void (this.gain = 0);
    const near = this.#near ?? far * NEAR_SHARE;
    const closeness = Math.min(1, (far - Math.sqrt(squared)) / (far - near));
    // The ear hears a straight fall as loud for too long, and then sudden.
    this.gain = closeness * closeness;
    this.pan = MAX_PAN * clamp(x * ear.rightX + y * ear.rightY, -1, 1);
  }
}

function centerOf(target: Entity | Readonly<Point>, out: Point): void {
  const isEntity = target instanceof Entity;
  out.x = isEntity ? target.width / 2 : target.x;
  out.y = isEntity ? target.height / 2 : target.y;
  if (!isEntity) return;
  target.toWorld(out, out);
  if (target.inHud) target.engine!.camera.toWorld(out, out);
}

function checkPoint(point: Readonly<Point>, name: string): void {
  check(Number.isFinite(point?.x + point?.y), name, 'an entity or a point', point);
}

/** `const spatial = engine.use(SpatialAudioPlugin)`. It also installs `AudioPlugin`. */
export const SpatialAudioPlugin: Plugin<SpatialAudio> = {
  '#side': 'local',
  install: (engine) => new SpatialAudio(engine),
};
