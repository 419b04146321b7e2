// All that loading asks of a browser. Code imports this as `#platform`, and the `imports` field of
// package.json gives Node the same functions from node.ts.

import { unlessStalled } from '../stall.js';

/** The absolute form of a URL as game code wrote it. */
export function locate(url: string | URL): string {
  return new URL(url, globalThis.document?.baseURI ?? location.href).href;
}

export function request(url: string, signal?: AbortSignal): Promise<Response> {
  return fetch(url, { signal });
}

export async function decodeImage(blob: Blob, url: string): Promise<ImageBitmap> {
  // With conversion, a PNG's gamma chunk would shift its colours from what art tools show.
  if (!blob.type.includes('svg')) return createImageBitmap(blob, { colorSpaceConversion: 'none' });

  // Only an <img> decodes SVG. It gets the real URL because a strict CSP forbids `blob:`.
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = url;
  // Unless the file was cached, this is a second download.
  await unlessStalled(() => image.decode());
  // Through a canvas: given an SVG that leaves its size open, `createImageBitmap` draws nothing.
  const canvas = new OffscreenCanvas(image.width, image.height);
  // This keeps the pixels off the GPU, where a lost context would wipe them for good.
  const ctx = canvas.getContext('2d', { willReadFrequently: true })!;
  ctx.drawImage(image, 0, 0, image.width, image.height);
  return canvas.transferToImageBitmap();
}

/** A picture of RGBA bytes. */
export function createImage(
  bytes: Uint8ClampedArray<ArrayBuffer>,
  width: number,
  height: number,
): Promise<ImageBitmap> {
  return createImageBitmap(new ImageData(bytes, width, height));
}

/** The RGBA bytes of a picture. Node has none. */
export function readPixels(image: ImageBitmap): Uint8ClampedArray<ArrayBuffer> | undefined {
  const { width, height } = image;
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  ctx.drawImage(image, 0, 0);
  return ctx.getImageData(0, 0, width, height).data;
}

export async function installFont(
  blob: Blob,
  family: string,
  descriptors: FontFaceDescriptors,
  signal?: AbortSignal,
): Promise<void> {
  const face = await new FontFace(family, await blob.arrayBuffer(), descriptors).load();
  signal?.throwIfAborted();
  document.fonts.add(face);
}

export async function decodeSound(blob: Blob): Promise<AudioBuffer> {
  // An offline context needs no gesture and no output device, and its buffers play in any other.
  const decoder = new OfflineAudioContext(1, 1, 48_000);
  return decoder.decodeAudioData(await blob.arrayBuffer());
}

export function createSilence(seconds: number): AudioBuffer {
  return new AudioBuffer({ length: seconds * 48_000, sampleRate: 48_000 });
}

export async function createDomParser(): Promise<DOMParser> {
  return new DOMParser();
}
