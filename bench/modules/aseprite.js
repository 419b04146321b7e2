// Opening an .aseprite file of three layers, at a usual size and at ten times that.
import { loadAseprite } from 'waggle-engine';
import { deflateSync } from 'node:zlib';

const ROUNDS = 7;
const SIDE = 64;
const FRAMES = 40;
/** Normal, multiply and normal, from the bottom up. */
const BLEND_MODES = [0, 1, 0];

const words = (...values) => Buffer.from(Uint16Array.from(values).buffer);

/** A file, a frame or a chunk, each of which begins with its size. */
function block(...parts) {
  const bytes = Buffer.concat([Buffer.alloc(4), ...parts]);
  bytes.writeUInt32LE(bytes.length);
  return bytes;
}

function cel(layer, frame) {
  const pixels = Int32Array.from({ length: SIDE * SIDE }, (_, at) =>
    (at + frame) % (layer + 2) ? 0xff000000 | ((at >> 3) * 0x0b1d35) : 0,
  );
  return block(
    words(0x2005, layer, 0, 0),
    Buffer.of(255),
    words(2, 0),
    Buffer.alloc(5),
    words(SIDE, SIDE),
    deflateSync(pixels),
  );
}

function fileUrl(count) {
  const layers = BLEND_MODES.map((mode) => block(words(0x2004, 1, 0, 0, 0, 0, mode, 255, 0, 0)));
  const frames = Array.from({ length: count }, (_, frame) => {
    const chunks = [...(frame ? [] : layers), ...layers.map((_, layer) => cel(layer, frame))];
    return block(words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks);
  });
  const file = block(words(0xa5e0, count, SIDE, SIDE, 32, 1), Buffer.alloc(112), ...frames);
  return URL.createObjectURL(new Blob([file]));
}

export default async function aseprite() {
  const urls = [fileUrl(FRAMES), fileUrl(FRAMES * 10)];
  const least = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, url] of urls.entries()) {
      const start = performance.now();
      await loadAseprite(url);
      least[index] = Math.min(least[index], performance.now() - start);
    }
  }
  const [small, large] = least;
  const name = `Files: an .aseprite file of ${SIDE} × ${SIDE} in three layers, ${FRAMES * 10} frames over ${FRAMES}`;
  const detail = `${large.toFixed(1)} ms against ${small.toFixed(1)} ms`;
  return [{ name, ratio: large / small, target: 15, detail }];
}
