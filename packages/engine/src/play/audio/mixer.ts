import type { Engine } from '../../core/index.js';
import { hook, isStepping } from '../../core/seams.js';
import { whenUndone } from '../../core/sides/seams.js';
import { OnceOnly, Reruns, type RerunState } from '../../core/state/seams.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { decodedDuration } from '../../files/assets/seams.js';
import type { Channel } from './channel.js';
import { Channels } from './channels.js';
import { CREATE_PLAYER, type Sound } from './player.js';
import { Soundtrack } from './soundtrack.js';
import { Voice, isLoop, toLoop } from './voice.js';
import type { Place, SoundGroup, VoiceOptions, VoiceParts } from './voice.js';

/** Plays effects and music, each through its own volume and then the master's. */
export class Mixer {
  /** @internal */
  readonly channels = new Channels();
  readonly #engine: Engine;
  readonly #reruns: RerunState;
  readonly #soundtrack: Soundtrack;
  readonly #onceOnly: OnceOnly<Channel>;
  readonly #channelOf = new WeakMap<Voice, Channel>();
  /** The latest track that was begun between steps, as when its download ended. */
  #pageMusic: Voice | undefined;
  /** True from a restore until the channels have been brought level with the state. */
  #isStale = false;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
    this.#reruns = engine.resource(Reruns);
    this.#soundtrack = engine.resource(Soundtrack);
    this.#onceOnly = new OnceOnly(engine, (channel) => channel.stop(0));
    hook(engine, 'stateRestored', () => {
      this.#soundtrack.music ??= this.#pageMusic;
      this.#isStale = true;
      this.#followState();
    });
    hook(engine, 'endStep', () => this.#followState());
  }

  /** How many effects may sound at once. One more cuts the oldest short, or parks a loop. Default 32. */
  get maxVoices(): number {
    return this.channels.maxVoices;
  }

  set maxVoices(count: number) {
    check(Number.isInteger(count) && count > 0, '`maxVoices`', 'a whole number from 1', count);
    this.channels.maxVoices = count;
    this.channels.shareOut();
  }

  /** Scales everything: 0 is silent, and 1 is the default. */
  get masterVolume(): number {
    return this.channels.volumes.master;
  }

  set masterVolume(volume: number) {
    this.channels.volumes.master = checkNotNegative(volume, '`masterVolume`');
    this.channels.applyVolumes();
  }

  /** Scales the music. Default 1. */
  get musicVolume(): number {
    return this.channels.volumes.music;
  }

  set musicVolume(volume: number) {
    this.channels.volumes.music = checkNotNegative(volume, '`musicVolume`');
    this.channels.applyVolumes();
  }

  /** Scales the effects. Default 1. */
  get effectsVolume(): number {
    return this.channels.volumes.effects;
  }

  set effectsVolume(volume: number) {
    this.channels.volumes.effects = checkNotNegative(volume, '`effectsVolume`');
    this.channels.applyVolumes();
  }

  /** Silences everything and keeps the volumes. The music goes on unheard. */
  get muted(): boolean {
    return this.channels.muted;
  }

  set muted(muted: boolean) {
    this.channels.muted = muted;
    this.channels.applyVolumes();
  }

  /**
   * Plays an effect, over any that are playing. While nothing can be heard, as before the first
   * gesture, a looping effect waits and any other is dropped.
   */
  play(sound: Sound, options: VoiceOptions = {}): Voice {
    return this.playFrom(undefined, sound, options);
  }

  /**
   * Loops a track until another replaces it, cross-fading over `fade` seconds. If that track is
   * already the music, with the same loop, it goes on from where it is with the new options.
   */
  playMusic(sound: Sound, options: VoiceOptions = {}): Voice {
    checkSound(sound);
    const { loop = true, fade } = options;
    const parts = { sound, loop: toLoop(sound, { ...options, loop }), onChange: this.#update };
    const current = this.#soundtrack.music;
    if (current && !options.signal?.aborted && goesOn(current, parts)) {
      current.configure(options);
      const channel = this.#channelOf.get(current);
      if (channel) channel.isGroupPaused = false;
      // A stream that has failed gets another try.
      this.#assign(current, channel?.hasEnded === false ? channel : this.#open(current, 'music'));
      current.resume();
      return current;
    }
    const voice = new Voice(parts, options);
    if (voice.stopped) return voice;
    this.stopMusic({ fade });
    this.#soundtrack.music = voice;
    if (!isStepping(this.#engine)) this.#pageMusic = voice;
    this.#assign(voice, this.#open(voice, 'music'));
    return voice;
  }

  /** Stops the music, after a fade of that many seconds. */
  stopMusic({ fade = 0 }: { fade?: number } = {}): void {
    checkNotNegative(fade, '`fade`');
    const { music } = this.#soundtrack;
    const fadeOut = music?.['#fadeOut'] ?? null;
    whenUndone(this.#engine, () => {
      this.#soundtrack.music = music;
      if (music) music['#fadeOut'] = fadeOut;
    });
    music?.stop({ fade });
    if (fade || this.#isStale) return;
    for (const fading of this.#channelsOf('music')) fading.stop(0);
  }

  /**
   * Holds every voice of a group, or of both, where it is. Sounds that start later play as usual,
   * so a pause menu can click.
   */
  pause(group?: SoundGroup): void {
    for (const channel of this.#channelsOf(group)) {
      channel.isGroupPaused = true;
      this.channels.update(channel);
    }
  }

  /** Undoes `pause`. An effect whose scene has ended in the meantime is dropped. */
  resume(group?: SoundGroup): void {
    for (const channel of this.#channelsOf(group)) {
      if (channel.isHeld && channel.voice.parts.sceneSignal?.aborted) channel.end();
      channel.isGroupPaused = false;
      this.channels.update(channel);
    }
    this.channels.shareOut();
  }

  /**
   * Plays into a node of your own context instead of the speakers: a filter, an analyser or an
   * `OfflineAudioContext`'s destination. Call it before the first step.
   */
  playInto(output: AudioNode): void {
    check(output?.context, 'The output', 'an AudioNode, such as context.destination', output);
    if (this.channels.device.output) {
      throw new Error(
        'The sound already has an output. Call playInto once, before the first step.',
      );
    }
    this.channels.device.setOutput(output);
  }

  /** @internal As `play`, from a place in the world or from none. */
  playFrom(place: Place | undefined, sound: Sound, options: VoiceOptions): Voice {
    checkSound(sound);
    const loop = toLoop(sound, { ...options, loop: isLoop(options) });
    const sceneSignal = options.signal ? undefined : this.#engine.scenes.at(-1)?.signal;
    const signal = options.signal ?? (loop && sceneSignal);
    const parts = { sound, loop, place, sceneSignal, onChange: this.#update };
    const voice = new Voice(parts, { ...options, signal });
    if (voice.stopped) return voice;
    if (loop) {
      const { loops } = this.#soundtrack;
      loops.add(voice);
      whenUndone(this.#engine, () => loops.delete(voice));
    }
    this.#assign(voice, this.#open(voice, 'effects'));
    return voice;
  }

  #channelsOf(group?: SoundGroup): Channel[] {
    const isKnown = group === undefined || group === 'effects' || group === 'music';
    check(isKnown, 'The group', "'effects' or 'music'", group);
    return [...this.channels.all].filter((channel) => !group || channel.group === group);
  }

  /** A step that is run again gets the channel that it opened before. */
  #open(voice: Voice, group: SoundGroup): Channel {
    const { sound, loop, place } = voice.parts;
    const key = [sound, group, loop?.start, loop?.end, !place];
    return this.#onceOnly.begin(key, () => this.channels.open(voice, group));
  }

  #assign(voice: Voice, channel: Channel): void {
    this.#channelOf.set(voice, channel);
    channel.serve(voice, () => this.#update(channel.voice));
    this.#update(voice);
  }

  /** While catching up, a voice passes through settings that have been heard already. */
  readonly #update = (voice: Voice): void => {
    const { loops } = this.#soundtrack;
    if (voice.stopped && loops.delete(voice)) whenUndone(this.#engine, () => loops.add(voice));
    const channel = this.#channelOf.get(voice);
    if (channel?.voice !== voice || this.#isStale) return;
    this.channels.update(channel);
    this.channels.shareOut();
  };

  /** After a restore, stops each loop that the game no longer has, and starts those that are back. */
  #followState(): void {
    if (!this.#isStale || this.#reruns.isCatchingUp) return;
    const { channels } = this;
    const { loops, music } = this.#soundtrack;
    for (const channel of channels.all) {
      const { voice, group, isStopping } = channel;
      const isWanted = group === 'music' ? voice === music : !voice.parts.loop || loops.has(voice);
      if (isWanted) channels.update(channel);
      else if (!isStopping) channel.stop(voice.stopped ? voice.stopFade : 0);
    }
    this.#isStale = false;
    for (const voice of loops) this.#revive(voice, 'effects');
    if (music?.parts.loop) this.#revive(music, 'music');
    channels.shareOut();
  }

  #revive(voice: Voice, group: SoundGroup): void {
    const channel = this.#channelOf.get(voice)!;
    if (voice.stopped || (channel.voice === voice && !channel.isStopping)) return;
    if (channel.voice === voice) channel.stop(0);
    this.#assign(voice, this.channels.open(voice, group));
  }
}

/** True if the track is looping just what is asked for. */
function goesOn({ parts, stopped }: Voice, { sound, loop }: VoiceParts): boolean {
  const isSameLoop = !!loop && loop.start === parts.loop?.start && loop.end === parts.loop.end;
  return !stopped && sound === parts.sound && isSameLoop;
}

function checkSound(sound: Sound): void {
  const isSound = decodedDuration(sound as AudioBuffer) >= 0 || CREATE_PLAYER in Object(sound);
  check(isSound, 'The sound', 'the result of `streamSound(url)` or `await loadSound(url)`', sound);
}
