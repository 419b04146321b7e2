// Turns a sum above 1 down smoothly, and leaves any other as it is. A compressor alone would not:
// it has to begin below 1, and it muffles the first tenth of a second that it ever plays. So the
// sound takes two ways, and is heard through the compressor only while it is too loud.

/** Seconds by which every browser's compressor delays sound, to see a peak coming. */
const LOOK_AHEAD = 0.006;
/** Decibels below full scale, where compression begins: a level of 0.79. */
const THRESHOLD = -2;
const RATIO = 20;
/** A compressor adds 0.6 of what it takes off a full-scale sound, 1.14 dB here. This undoes that. */
const TRIM = 0.877;
/** Seconds in which the level comes back after a peak. */
const RELEASE = 0.1;
/** So much that one loud sample holds the compressor in for longer than `RELEASE`. */
const HOLD_GAIN = 50_000;

export interface Limiter {
  input: AudioNode;
  output: AudioNode;
}

export function createLimiter(destination: AudioNode): Limiter {
  const { context } = destination;
  // Always stereo: a delay drops what it holds when the number of its channels changes.
  const input = new GainNode(context, { channelCount: 2, channelCountMode: 'explicit' });
  // It holds whatever is left between -1 and 1.
  const output = new WaveShaperNode(context, { curve: [-1, 1] });
  output.connect(destination);

  const plain = new GainNode(context, { gain: 1 });
  // A whole number of samples, since a fraction would dull the highest notes.
  const delayTime = Math.floor(LOOK_AHEAD * context.sampleRate) / context.sampleRate;
  input.connect(new DelayNode(context, { delayTime })).connect(plain).connect(output);

  const compressed = new GainNode(context, { gain: 0 });
  const settings = { threshold: THRESHOLD, ratio: RATIO, knee: 0, attack: 0, release: RELEASE };
  input.connect(new DynamicsCompressorNode(context, settings)).connect(compressed).connect(output);

  const overload = detectOverload(input);
  overload.connect(new GainNode(context, { gain: -1 })).connect(plain.gain);
  overload.connect(new GainNode(context, { gain: TRIM })).connect(compressed.gain);
  return { input, output };
}

/** A signal that rises to 1 within `LOOK_AHEAD` of a sample above 1, and then slowly falls to 0. */
function detectOverload(input: AudioNode): AudioNode {
  const { context } = input;
  // A curve spans -1 to 1, so it is given half the level.
  const curve = Array.from({ length: 1025 }, (_, index) => Number(Math.abs(index - 512) > 256));
  return input
    .connect(new GainNode(context, { gain: 0.5 }))
    .connect(new WaveShaperNode(context, { curve }))
    .connect(createSmoother(context, RELEASE, HOLD_GAIN))
    .connect(new WaveShaperNode(context, { curve: [0, 0, 1] }))
    .connect(createSmoother(context, LOOK_AHEAD / 8, 1));
}

/** A mono low-pass filter, whose time constant is `seconds`. */
function createSmoother(context: BaseAudioContext, seconds: number, gain: number): AudioNode {
  const share = 1 / (seconds * context.sampleRate);
  return new IIRFilterNode(context, {
    feedforward: [share * gain],
    feedback: [1, share - 1],
    channelCount: 1,
    channelCountMode: 'explicit',
  });
}
