import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';

/** Holds 7 × 3 images in each format, and a font whose "A" is a bar two ems wide. */
export const FILES = join(import.meta.dirname, 'files');

export const RASTER_FILES = [
  ...['plain.png', 'plain.gif', 'plain.bmp', 'plain.jpg', 'progressive.jpg', 'sideways.jpg'],
  ...['lossy.webp', 'lossless.webp', 'alpha.webp'],
];

/** The attributes of an SVG's root, and the size that it loads at. */
export const SVG_SIZES: [string, number, number][] = [
  ['width="7" height="3"', 7, 3],
  [`stroke-width="9" height='3px' width = '7px'`, 7, 3],
  ['width="1in" height="10mm"', 96, 38],
  ['width="40" viewBox="0 0 20 10"', 40, 20],
  ['height="40" viewBox="0,0,20,10"', 80, 40],
  ['viewBox="0 0 24 24"', 150, 150],
  ['width="100%" height="100%" viewBox="0 0 60 10"', 300, 50],
  ['', 300, 150],
];

export function svg(attributes: string) {
  return `<?xml version="1.0"?><!-- <svg width="1"> -->
    <svg xmlns="http://www.w3.org/2000/svg" ${attributes}>
      <rect width="100%" height="100%" fill="#0080ff"/>
    </svg>`;
}

/** A PNG; `colorAt` gives each pixel as 0xrrggbbaa. */
export function png(width: number, height: number, colorAt = (_x: number, _y: number) => 0xff) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    image.data.writeUInt32BE(colorAt(i % width, Math.floor(i / width)), i * 4);
  }
  return PNG.sync.write(image);
}

/** An atlas with the one 4 × 2 frame "hero.png". */
export function atlasJson(image: string) {
  const frames = { 'hero.png': { frame: { x: 1, y: 1, w: 4, h: 2 } } };
  return JSON.stringify({ frames, meta: { image } }, null, 2);
}

/** Writes files to a folder that lasts for this test. */
export function tempFolder(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), 'waggle-assets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Starts a loopback server that lasts for this test, and returns its URL. */
export async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
