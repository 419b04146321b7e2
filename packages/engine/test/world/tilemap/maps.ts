// Small maps for tests, written to a folder that also holds a copy of the fixtures.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';

export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));

/** The fixture sheet: eight tiles of 16 pixels. */
export const SHEET = {
  firstgid: 1,
  name: 'sheet',
  image: 'art/sheet.png',
  tilewidth: 16,
  tileheight: 16,
  margin: 8,
  spacing: 2,
};

/** Call once, at the top of a test file. The folder is removed after the file's last test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'waggle-maps-'));
  cpSync(FIXTURES, folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true }));
  const url = (name: string) => pathToFileURL(join(folder, name)).href;

  /** Writes text, bytes, or anything else as JSON, and returns the file's URL. */
  function write(name: string, content: unknown) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
    return url(name);
  }
  return { folder, url, write };
}

/** A 3 by 2 JSON map on the sheet. */
export function jsonMap(layers: object[], overrides: object = {}) {
  const size = { width: 3, height: 2, tilewidth: 16, tileheight: 16 };
  return { type: 'map', ...size, tilesets: [SHEET], layers, ...overrides };
}

export function tileLayer(data: unknown, overrides: object = {}) {
  return { type: 'tilelayer', name: 'Ground', data, ...overrides };
}

export function objectLayer(objects: object[], overrides: object = {}) {
  return { type: 'objectgroup', name: 'Things', objects, ...overrides };
}

/** The same map as TMX, around `body`. */
export function tmxMap(body: string, tileset = 'tilesets/sheet.tsx') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="${tileset}"/>
 ${body}
</map>`;
}
