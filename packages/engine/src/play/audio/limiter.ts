/** Decibels below full scale, where limiting begins: a level of 0.79. */
const THRESHOLD = -2;
const RATIO = 20;
/** A compressor adds 0.6 of what it takes off a full-scale sound, 1.14 dB here. This undoes that. */
const TRIM = 0.877;

/** Turns a loud sum down smoothly, and leaves a quiet one as it is.  */
export function createLimiter(destination: AudioNode): { input: AudioNode; output: AudioNode } {
  const { context } = destination;
  const input = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD,
    ratio: RATIO,
    knee: 0,
    attack: 0,
    release: 0.1,
  });
  // It holds whatever is left between -1 and 1.
  const output = new WaveShaperNode(context, { curve: [-1, 1] });
  input.connect(new GainNode(context, { gain: TRIM })).connect(output);
  output.connect(destination);
  return { input, output };
}
