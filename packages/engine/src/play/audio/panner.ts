import { sin } from '../../core/geometry/index.js';
import { DECLICK } from './fader.js';

/**
 * Places a sound between left and right, and never makes a channel louder than the sound is. By
 * itself, a `StereoPannerNode` takes 3 dB off a mono sound, and adds a stereo one's channels up.
 */
export class Panner {
  readonly input: GainNode;
  readonly #node: StereoPannerNode;
  #pan = 0;

  constructor(destination: AudioNode, pan: number) {
    this.input = destination.context.createGain();
    // Two channels always, so that a mono sound is copied to both.
    this.input.channelCountMode = 'explicit';
    this.#node = destination.context.createStereoPanner();
    this.input.connect(this.#node).connect(destination);
    this.setPan(pan);
  }

  setPan(pan: number): void {
    if (pan === this.#pan) return;
    this.#node.pan.value = this.#pan = pan;
    this.input.gain.value = gainAt(pan);
  }

  /** For a pan that changes in every step, where jumps would be heard as a buzz. */
  glideTo(pan: number): void {
    if (pan === this.#pan) return;
    const now = this.input.context.currentTime;
    this.#node.pan.setTargetAtTime((this.#pan = pan), now, DECLICK);
    this.input.gain.setTargetAtTime(gainAt(pan), now, DECLICK);
  }
}

function gainAt(pan: number): number {
  const shareMovedAcross = sin((Math.abs(pan) * Math.PI) / 2);
  return 1 / (1 + shareMovedAcross);
}
