import { check, checkNotNegative } from '../../core/support/check.js';
import { Buses } from './buses.js';
import { Device } from './device.js';
import { CREATE_PLAYER, type Sound } from './player.js';
import { Voice, toLoop, type VoiceOptions } from './voice.js';

/** What `play` has started, or what `playMusic` has. */
export type SoundGroup = 'effects' | 'music';

/** Plays effects and music, each through its own volume and then the master's. */
export class Mixer {
  /** @internal */
  readonly device = new Device(() => this.#update());
  readonly #findSceneSignal: () => AbortSignal | undefined;
  /** Oldest first. */
  readonly #effects = new Set<Voice>();
  /** The current track, and any that are fading out. */
  readonly #tracks = new Set<Voice>();
  readonly #volumes = { master: 1, music: 1, effects: 1 };
  #maxVoices = 32;
  #muted = false;
  #buses: Buses | undefined;

  /** @internal */
  constructor(findSceneSignal: () => AbortSignal | undefined) {
    this.#findSceneSignal = findSceneSignal;
  }

  /** How many effects may sound at once. One more cuts the oldest short. Default 32. */
  get maxVoices(): number {
    return this.#maxVoices;
  }

  set maxVoices(count: number) {
    check(Number.isInteger(count) && count > 0, '`maxVoices`', 'a whole number from 1', count);
    this.#maxVoices = count;
    this.#keepToMaxVoices();
  }

  /** Scales everything: 0 is silent, and 1 is the default. */
  get masterVolume(): number {
    return this.#volumes.master;
  }

  set masterVolume(volume: number) {
    this.#volumes.master = checkNotNegative(volume, '`masterVolume`');
    this.#applyVolumes();
  }

  /** Scales the music. Default 1. */
  get musicVolume(): number {
    return this.#volumes.music;
  }

  set musicVolume(volume: number) {
    this.#volumes.music = checkNotNegative(volume, '`musicVolume`');
    this.#applyVolumes();
  }

  /** Scales the effects. Default 1. */
  get effectsVolume(): number {
    return this.#volumes.effects;
  }

  set effectsVolume(volume: number) {
    this.#volumes.effects = checkNotNegative(volume, '`effectsVolume`');
    this.#applyVolumes();
  }

  /** Silences everything and keeps the volumes. The music goes on unheard. */
  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.#muted = muted;
    this.#applyVolumes();
  }

  /**
   * Plays an effect, over any that are playing. While nothing can be heard, as before the first
   * gesture, a looping effect waits and any other is dropped.
   */
  play(sound: Sound, options: VoiceOptions = {}): Voice {
    checkSound(sound);
    const { loop = (options.loopStart ?? options.loopEnd) !== undefined } = options;
    const sceneSignal = options.signal ? undefined : this.#findSceneSignal();
    const signal = options.signal ?? (loop ? sceneSignal : undefined);
    const voice = new Voice(sound, { ...options, loop, signal }, this.#effects);
    if (voice.stopped) return voice;
    voice.sceneSignal = sceneSignal;
    this.#effects.add(voice);
    this.#keepToMaxVoices();
    this.#update();
    return voice;
  }

  /**
   * Loops a track until another replaces it, cross-fading over `fade` seconds. If that track is
   * already the music, with the same loop, it goes on from where it is with the new options.
   */
  playMusic(sound: Sound, options: VoiceOptions = {}): Voice {
    checkSound(sound);
    const { loop = true, fade } = options;
    const wanted = toLoop(sound, { ...options, loop });
    for (const track of this.#tracks) {
      const isSameLoop =
        wanted && wanted.start === track.loop?.start && wanted.end === track.loop.end;
      if (track.sound !== sound || !isSameLoop || track.stopped || options.signal?.aborted)
        continue;
      track.configure(options);
      track.setPaused('group', false);
      track.resume();
      return track;
    }
    const voice = new Voice(sound, { ...options, loop }, this.#tracks);
    if (voice.stopped) return voice;
    this.stopMusic({ fade });
    this.#tracks.add(voice);
    this.#update();
    return voice;
  }

  /** Stops the music, after a fade of that many seconds. */
  stopMusic({ fade = 0 }: { fade?: number } = {}): void {
    checkNotNegative(fade, '`fade`');
    for (const track of this.#tracks) track.stop({ fade });
  }

  /**
   * Holds every voice of a group, or of both, where it is. Sounds that start later play as usual,
   * so a pause menu can click.
   */
  pause(group?: SoundGroup): void {
    for (const voice of this.#voicesOf(group)) voice.setPaused('group', true);
  }

  /** Undoes `pause`. An effect whose scene has ended in the meantime is dropped. */
  resume(group?: SoundGroup): void {
    for (const voice of this.#voicesOf(group)) {
      if (voice.isHeld && voice.sceneSignal?.aborted) voice.end();
      voice.setPaused('group', false);
    }
  }

  /**
   * Plays into a node of your own context instead of the speakers: a filter, an analyser or an
   * `OfflineAudioContext`'s destination. Call it before the first step.
   */
  playInto(output: AudioNode): void {
    check(output?.context, 'The output', 'an AudioNode, such as context.destination', output);
    if (this.device.output) {
      throw new Error(
        'The sound already has an output. Call playInto once, before the first step.',
      );
    }
    this.device.setOutput(output);
  }

  /** @internal */
  destroy(): void {
    this.device.close();
    for (const voice of this.#voicesOf()) voice.end();
    this.#buses?.disconnect();
  }

  #voicesOf(group?: SoundGroup): Voice[] {
    if (group === undefined) return [...this.#effects, ...this.#tracks];
    check(group === 'effects' || group === 'music', 'The group', "'effects' or 'music'", group);
    return [...(group === 'music' ? this.#tracks : this.#effects)];
  }

  /** Gives up the effect that will be missed least: one fading out, else the oldest, loops last. */
  #keepToMaxVoices(): void {
    while (this.#effects.size > this.#maxVoices) {
      const voices = [...this.#effects];
      const spare =
        voices.find(({ stopped }) => stopped) ?? voices.find(({ loop }) => !loop) ?? voices[0]!;
      spare.stop();
      this.#effects.delete(spare);
    }
  }

  /** Starts what was waiting, or drops what would be stale by the time it could be heard. */
  #update(): void {
    const { state, output } = this.device;
    if (state === 'on' && this.#buses?.output !== output) this.#connect(output!);
    const buses = state === 'on' ? this.#buses : undefined;
    for (const voice of this.#tracks) voice.connect(buses?.music.node);
    for (const voice of this.#effects) {
      if (state === 'off' && !voice.loop && !voice.isHeld) voice.end();
      else voice.connect(buses?.effects.node);
    }
    this.#applyVolumes();
  }

  /** The output changes when a stalled context is replaced. */
  #connect(output: AudioNode): void {
    for (const voice of this.#voicesOf()) {
      if (voice.stopped) voice.end();
      else voice.unplug();
    }
    this.#buses = new Buses(output, { ...this.#volumes, master: this.#masterLevel() });
  }

  #masterLevel(): number {
    return this.#muted || this.device.hidden ? 0 : this.#volumes.master;
  }

  #applyVolumes(): void {
    if (!this.#buses) return;
    const { master, music, effects } = this.#buses;
    // With nothing to click, a jump is better: a sound played next gets none of the old level.
    const isSilent = !this.#effects.size && !this.#tracks.size;
    master.setLevel(this.#masterLevel(), isSilent);
    music.setLevel(this.#volumes.music, isSilent);
    effects.setLevel(this.#volumes.effects, isSilent);
  }
}

function checkSound(sound: Sound): void {
  const isSound = (sound as AudioBuffer)?.duration >= 0 || CREATE_PLAYER in Object(sound);
  check(isSound, 'The sound', 'the result of `streamSound(url)` or `await loadSound(url)`', sound);
}
