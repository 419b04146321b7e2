// Runs in the page.
import '../views/tiny-games.js';

/** Has `getImageData` give noise during `act`, and counts its calls. */
async function withNoise<T>(act: () => T) {
  const kinds = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
  const originals = kinds.map(({ prototype }) => prototype.getImageData);
  let reads = 0;
  for (const { prototype } of kinds) {
    prototype.getImageData = (_x, _y, width, height) => {
      reads++;
      const pixels = new ImageData(width, height);
      pixels.data.set(pixels.data.map((_, i) => (i * 89 + reads * 37) % 256));
      return pixels;
    };
  }
  try {
    return { result: await act(), reads };
  } finally {
    kinds.forEach(({ prototype }, i) => (prototype.getImageData = originals[i]!));
  }
}

declare global {
  interface Window {
    withNoise: typeof withNoise;
  }
}

window.withNoise = withNoise;
