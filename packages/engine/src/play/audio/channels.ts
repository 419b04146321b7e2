import { Buses, type Levels } from './buses.js';
import { Channel } from './channel.js';
import { Device } from './device.js';
import type { SoundGroup, Voice } from './voice.js';

/** A loop that sounds counts as this much louder, so that two near equals do not take turns. */
const STAYING_POWER = 1.25;

/** The device's side of a mixer: every channel that has not ended, and which of them may sound. */
export class Channels {
  readonly device = new Device(() => this.#followDevice());
  /** Oldest first. */
  readonly all = new Set<Channel>();
  readonly volumes: Levels = { master: 1, music: 1, effects: 1 };
  muted = false;
  maxVoices = 32;
  /** The effects that would sound if there were room for all. */
  readonly #contenders = new Set<Channel>();
  /** True while some of them are parked. */
  #isCrowded = false;
  #buses: Buses | undefined;
  /** The device's state that the channels were last told of. */
  #state = this.device.state;

  /** It sounds from its first `update`. */
  open(voice: Voice, group: SoundGroup): Channel {
    // A context can change its state a moment before it says so.
    if (this.#state !== this.device.state) this.#followDevice();
    const channel = new Channel(voice, group, this.#forget);
    this.all.add(channel);
    return channel;
  }

  /** Has a channel do as its voice says. After the last of several, call `shareOut`. */
  update(channel: Channel): void {
    const { voice, isHeld } = channel;
    if (channel.hasEnded) return;
    if (voice.stopped) return channel.stop(voice.stopFade);
    if (channel.group === 'effects' && !channel.isStopping) {
      // It would be stale by the time that it could be heard.
      if (this.#state === 'off' && !voice.parts.loop && !isHeld) return channel.end();
      const isFar = voice.parts.place?.gain === 0;
      if (isFar || isHeld) this.#contenders.delete(channel);
      if (isFar) channel.isParked = true;
      else if (!isHeld && !this.#contenders.has(channel)) {
        channel.isParked = this.#contenders.add(channel).size > this.maxVoices;
        this.#isCrowded ||= channel.isParked;
      }
    }
    channel.update(this.#busOf(channel));
  }

  /** Keeps to `maxVoices`. A loop that gives way, or what is silent, comes back when there is room. */
  shareOut(): void {
    if (!this.#isCrowded && this.#contenders.size <= this.maxVoices) return;
    const ranked = [...this.#contenders].sort((a, b) => worthOf(a) - worthOf(b));
    const spare = ranked.length - this.maxVoices;
    for (let i = 0; i < ranked.length; i++) this.#allow(ranked[i]!, i >= spare);
    this.#isCrowded = this.#contenders.size > this.maxVoices;
  }

  applyVolumes(): void {
    if (!this.#buses) return;
    const { master, music, effects } = this.#buses;
    // With nothing to click, a jump is better: a sound played next gets none of the old level.
    const isSilent = !this.all.size;
    master.setLevel(this.#masterLevel(), isSilent);
    music.setLevel(this.volumes.music, isSilent);
    effects.setLevel(this.volumes.effects, isSilent);
  }

  destroy(): void {
    this.device.close();
    for (const channel of this.all) channel.end();
    this.#buses?.disconnect();
  }

  #allow(channel: Channel, hasRoom: boolean): void {
    if (!hasRoom && (channel.isStopping || (!channel.voice.parts.loop && channel.level))) {
      this.#contenders.delete(channel);
      channel.stop(0);
    } else if (channel.isParked === hasRoom) {
      channel.isParked = !hasRoom;
      channel.update(this.#busOf(channel));
    }
  }

  readonly #forget = (channel: Channel): void => {
    this.all.delete(channel);
    // Later, since it may be `shareOut` that has ended it.
    if (this.#contenders.delete(channel) && this.#isCrowded) queueMicrotask(() => this.shareOut());
  };

  #busOf({ group }: Channel): AudioNode | undefined {
    return this.#state === 'on' ? this.#buses![group].node : undefined;
  }

  #followDevice(): void {
    const { state, output } = this.device;
    this.#state = state;
    if (state === 'on' && this.#buses?.output !== output) this.#connect(output!);
    for (const channel of this.all) this.update(channel);
    this.applyVolumes();
  }

  /** The output changes when a stalled context is replaced. */
  #connect(output: AudioNode): void {
    this.#buses = new Buses(output, { ...this.volumes, master: this.#masterLevel() });
    for (const channel of this.all) channel.unplug();
    for (const channel of this.all) if (channel.isStopping) channel.end();
  }

  #masterLevel(): number {
    return this.muted || this.device.hidden ? 0 : this.volumes.master;
  }
}

/** Missed least is one fading out, then a silent one, the oldest effect, and the quietest loop. */
function worthOf({ isStopping, level, voice, isParked }: Channel): number {
  if (isStopping) return -2;
  if (!level) return isParked ? -1.5 : -1;
  return voice.parts.loop ? level * (isParked ? 1 : STAYING_POWER) : 0;
}
