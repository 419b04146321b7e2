import { clamp } from '../../core/geometry/index.js';
import { check, checkFinite, checkNotNegative, checkPositive } from '../../core/support/check.js';
import { onAbort } from '../../core/support/on-abort.js';
import { BufferPlayer } from './buffer-player.js';
import { DECLICK, Fader } from './fader.js';
import { Panner } from './panner.js';
import { CREATE_PLAYER, type Loop, type Player, type Sound } from './player.js';

/** How a sound is played. */
export interface VoiceOptions {
  /** 0 is silent and 1, the default, is the sound as recorded. */
  volume?: number;
  /** Speed and pitch: 2 is twice as fast and an octave up. Default 1. */
  rate?: number;
  /** From -1, left, to 1, right; more than that counts as the end. Default 0. */
  pan?: number;
  /** Whether it repeats until it is stopped. Default: true for music, and with a loop point. */
  loop?: boolean;
  /** Seconds into the sound at which each repeat begins. What comes before plays once. Default 0. */
  loopStart?: number;
  /** Seconds into the sound at which it goes back to `loopStart`. Default: its end. */
  loopEnd?: number;
  /** Seconds over which it fades in, and over which `signal` fades it out. Default 0. */
  fade?: number;
  /** Stops it. Default for a looping effect: the end of the scene that started it. */
  signal?: AbortSignal;
}

interface Nodes {
  panner: Panner;
  fader: Fader;
  startTime: number;
}

/**
 * One playing of a sound. It never tells whether it is heard, because that depends on the device,
 * and a game that asked could not be replayed.
 */
export class Voice {
  /** @internal */
  readonly sound: Sound;
  /** @internal */
  readonly loop: Loop | undefined;
  /** @internal Whether it was told to stop. It may still be fading out. */
  stopped = false;
  /** @internal The signal of the scene in which it began. */
  sceneSignal: AbortSignal | undefined;
  #volume = 1;
  #rate = 1;
  #pan = 0;
  #fade = 0;
  /** Each pause needs its own resume. */
  readonly #pausedBy = { voice: false, group: false };
  readonly #group: Set<Voice>;
  readonly #player: Player;
  #stopFollowing: (() => void) | undefined;
  /** Where it can be heard at present. */
  #bus: AudioNode | undefined;
  #nodes: Nodes | undefined;

  /** @internal It leaves `group` when it can no longer be heard. */
  constructor(sound: Sound, options: VoiceOptions, group: Set<Voice>) {
    const end = (): void => this.end();
    this.sound = sound;
    this.loop = toLoop(sound, options);
    this.#group = group;
    this.#player =
      CREATE_PLAYER in sound
        ? sound[CREATE_PLAYER](this.loop, end)
        : new BufferPlayer(sound, this.loop, end);
    this.configure(options);
  }

  /** 0 is silent and 1, the default, is the sound as recorded. */
  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.#volume = checkNotNegative(volume, '`volume`');
    if (!this.stopped && !this.isHeld) this.#nodes?.fader.setLevel(volume);
  }

  /** Speed and pitch: 2 is twice as fast and an octave up. Default 1. */
  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#rate = checkPositive(rate, '`rate`');
    this.#player.setRate(rate);
  }

  /** From -1, left, to 1, right. Default 0. */
  get pan(): number {
    return this.#pan;
  }

  set pan(pan: number) {
    this.#pan = clamp(checkFinite(pan, '`pan`'), -1, 1);
    this.#nodes?.panner.setPan(this.#pan);
  }

  /** True from its own `pause` until `resume`. A pause of its whole group does not show here. */
  get paused(): boolean {
    return this.#pausedBy.voice;
  }

  /** @internal True while it or its group is paused. */
  get isHeld(): boolean {
    return this.#pausedBy.voice || this.#pausedBy.group;
  }

  /** Holds it where it is, until `resume`. */
  pause(): void {
    this.setPaused('voice', true);
  }

  /** Goes on from where it was paused, unless its group is paused too. */
  resume(): void {
    this.setPaused('voice', false);
  }

  /** Ends it for good, after a fade of that many seconds. With no fade, it cuts a fade-out short. */
  stop({ fade = 0 }: { fade?: number } = {}): void {
    checkNotNegative(fade, '`fade`');
    if (this.stopped && fade) return;
    this.stopped = true;
    this.#follow(undefined);
    if (!this.#nodes) return this.end();

    const { fader, startTime } = this.#nodes;
    if (fader.node.context.currentTime === startTime && !fade) return this.end();
    const seconds = Math.max(fade, DECLICK);
    fader.fadeTo(0, seconds);
    this.#player.finish(seconds);
  }

  /** @internal A voice that is fading out is left to do so. */
  setPaused(by: 'voice' | 'group', isPaused: boolean): void {
    const wasHeld = this.isHeld;
    this.#pausedBy[by] = isPaused;
    if (this.stopped || this.isHeld === wasHeld) return;
    this.#nodes?.fader.fadeTo(isPaused ? 0 : this.#volume, DECLICK);
    if (!isPaused) this.connect(this.#bus);
    else if (this.#nodes) this.#player.halt(DECLICK);
  }

  /** @internal */
  configure({ volume = 1, rate = 1, pan = 0, fade = 0, signal }: VoiceOptions): void {
    this.#fade = checkNotNegative(fade, '`fade`');
    this.volume = volume;
    this.rate = rate;
    this.pan = pan;
    this.#follow(signal);
  }

  /** @internal Makes it heard through `bus`, unless it is paused. With none, it waits. */
  connect(bus: AudioNode | undefined): void {
    this.#bus = bus;
    if (!bus) return this.#player.wait?.();
    if (this.stopped || this.isHeld) return;
    if (!this.#nodes) {
      const fader = new Fader(bus, this.#fade ? 0 : this.#volume);
      if (this.#fade) fader.fadeTo(this.#volume, this.#fade);
      const panner = new Panner(fader.node, this.#pan);
      this.#nodes = { fader, panner, startTime: bus.context.currentTime };
    }
    this.#player.play(this.#nodes.panner.input);
  }

  /** @internal Lets go of its nodes, to go on from the same place in another context. */
  unplug(): void {
    this.#player.unplug();
    this.#nodes?.fader.node.disconnect();
    this.#nodes = this.#bus = undefined;
  }

  /** @internal Cuts it off now. */
  end(): void {
    this.stopped = true;
    this.unplug();
    this.#follow(undefined);
    this.#group.delete(this);
  }

  #follow(signal: AbortSignal | undefined): void {
    this.#stopFollowing?.();
    if (signal?.aborted) this.stopped = true;
    else this.#stopFollowing = onAbort(signal, () => this.stop({ fade: this.#fade }));
  }
}

/** The part of a sound that the options ask to repeat, if any. */
export function toLoop(sound: Sound, options: VoiceOptions): Loop | undefined {
  const { loop, loopStart: start = 0, loopEnd: end = Infinity } = options;
  checkNotNegative(start, '`loopStart`');
  check(
    typeof end === 'number' && end > start,
    '`loopEnd`',
    `more than \`loopStart\`, ${start}`,
    end,
  );
  // Decoders differ in a sound's length, so an end that lies past it is no mistake.
  const { duration = Infinity } = sound as AudioBuffer;
  // What stands in for a sound that did not load, `silence()`, is too short to have an intro.
  if (duration <= 0.1 && start >= duration) return loop ? { start: 0, end } : undefined;
  check(!start || start < duration, '`loopStart`', `within the sound's ${duration} seconds`, start);
  return loop ? { start, end } : undefined;
}
