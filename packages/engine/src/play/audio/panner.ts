import { sin } from '../../core/geometry/index.js';

/**
 * Places a sound between left and right, and never makes a channel louder than the sound is. By
 * itself, a `StereoPannerNode` takes 3 dB off a mono sound, and adds a stereo one's channels up.
 */
export class Panner {
  readonly input: GainNode;
  readonly #node: StereoPannerNode;

  constructor(destination: AudioNode, pan: number) {
    this.input = destination.context.createGain();
    // Two channels always, so that a mono sound is copied to both.
    this.input.channelCountMode = 'explicit';
    this.#node = destination.context.createStereoPanner();
    this.input.connect(this.#node).connect(destination);
    this.setPan(pan);
  }

  setPan(pan: number): void {
    const shareMovedAcross = sin((Math.abs(pan) * Math.PI) / 2);
    this.#node.pan.value = pan;
    this.input.gain.value = 1 / (1 + shareMovedAcross);
  }
}
