import { clamp } from '../../core/geometry/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { BufferPlayer } from './buffer-player.js';
import { DECLICK, Fader } from './fader.js';
import { Panner } from './panner.js';
import { CREATE_PLAYER, type Player } from './player.js';
import type { SoundGroup, Voice } from './voice.js';

interface Nodes {
  panner: Panner;
  fader: Fader;
  startTime: number;
}

/** Makes a voice heard. All that depends on the device is here, where no step can read it. */
export class Channel {
  /** A step that is run again makes a new voice, which takes over the channel. */
  voice: Voice;
  readonly group: SoundGroup;
  /** True while its whole group is paused. */
  isGroupPaused = false;
  /** True while it has no nodes, being out of earshot or one too many. Its time runs on. */
  isParked = false;
  /** Seconds over which it was told to stop, if it was. */
  stopFade: number | undefined;
  hasEnded = false;
  readonly #player: Player;
  readonly #onEnd: (channel: Channel) => void;
  #stopFollowing: (() => void) | undefined;
  #nodes: Nodes | undefined;
  #rate = 1;
  #isPlaying = false;
  /** Only its first entry takes the voice's own fade. */
  #hasBegun = false;
  /** The context's time up to which a parked player has been moved on. */
  #parkedAt: number | undefined;

  constructor(voice: Voice, group: SoundGroup, onEnd: (channel: Channel) => void) {
    const { sound, loop } = voice.parts;
    const end = (): void => this.end();
    this.voice = voice;
    this.group = group;
    this.#onEnd = onEnd;
    this.#player =
      CREATE_PLAYER in sound ? sound[CREATE_PLAYER](loop, end) : new BufferPlayer(sound, loop, end);
  }

  get isHeld(): boolean {
    return this.isGroupPaused || this.voice.paused;
  }

  get isStopping(): boolean {
    return this.stopFade !== undefined;
  }

  get level(): number {
    return this.voice.volume * (this.voice.parts.place?.gain ?? 1);
  }

  get #pan(): number {
    return clamp(this.voice.pan + (this.voice.parts.place?.pan ?? 0), -1, 1);
  }

  /** Plays for `voice` from now on, and calls `onAborted` when that one's signal ends it. */
  serve(voice: Voice, onAborted: () => void): void {
    this.voice = voice;
    this.#stopFollowing?.();
    if (!this.hasEnded) this.#stopFollowing = onAbort(voice.signal, onAborted);
  }

  /** Does as its voice says, through `bus`. With none, it waits. */
  update(bus: AudioNode | undefined): void {
    if (bus) this.#moveOnTo(bus.context.currentTime);
    else this.#player.wait?.();
    if (this.hasEnded || this.isStopping) return;
    if (this.#rate !== this.voice.rate) this.#player.setRate((this.#rate = this.voice.rate));
    if (this.isHeld || this.isParked) this.#halt(bus);
    else if (bus) this.#play(bus);
  }

  /** Follows a change of its place, more cheaply than `update` and with no click. */
  glide(): void {
    if (!this.#isPlaying || this.isStopping) return;
    this.#nodes!.fader.setLevel(this.level);
    this.#nodes!.panner.glideTo(this.#pan);
  }

  /** With no fade, it cuts a fade-out short. */
  stop(fade: number): void {
    if (this.isStopping && (fade || !this.stopFade)) return;
    this.stopFade = fade;
    if (!this.#nodes) return this.end();
    const { fader, startTime } = this.#nodes;
    if (fader.node.context.currentTime === startTime && !fade) return this.end();
    const seconds = Math.max(fade, DECLICK);
    fader.fadeTo(0, seconds);
    this.#player.finish(seconds);
  }

  /** Lets go of its nodes, to go on from the same place in another context. */
  unplug(): void {
    this.#player.unplug();
    this.#nodes?.fader.node.disconnect();
    this.#nodes = this.#parkedAt = undefined;
    this.#isPlaying = false;
  }

  /** Cuts it off now. */
  end(): void {
    this.hasEnded = true;
    this.unplug();
    this.#stopFollowing?.();
    this.#onEnd(this);
  }

  #play(bus: AudioNode): void {
    const { level } = this;
    if (!this.#nodes) {
      const fade = this.#hasBegun ? DECLICK : this.voice.fade;
      const fader = new Fader(bus, fade ? 0 : level);
      if (fade) fader.fadeTo(level, fade);
      const panner = new Panner(fader.node, this.#pan);
      this.#nodes = { fader, panner, startTime: bus.context.currentTime };
    } else {
      if (this.#isPlaying) this.#nodes.fader.setLevel(level);
      else this.#nodes.fader.fadeTo(level, DECLICK);
      this.#nodes.panner.setPan(this.#pan);
    }
    this.#isPlaying = this.#hasBegun = true;
    this.#parkedAt = undefined;
    this.#player.play(this.#nodes.panner.input);
  }

  #halt(bus: AudioNode | undefined): void {
    const delay = this.#isPlaying ? DECLICK : 0;
    if (this.#isPlaying) {
      this.#nodes!.fader.fadeTo(0, delay);
      this.#player.halt(delay);
      this.#isPlaying = false;
    }
    // The browser frees them once their last samples have passed.
    if (this.isParked) this.#nodes = undefined;
    if (this.isHeld || !bus) this.#parkedAt = undefined;
    else this.#parkedAt ??= bus.context.currentTime + delay;
  }

  #moveOnTo(time: number): void {
    if (this.#parkedAt === undefined || time <= this.#parkedAt) return;
    const seconds = time - this.#parkedAt;
    this.#parkedAt = time;
    this.#hasBegun = true;
    this.#player.skip(seconds);
  }
}
