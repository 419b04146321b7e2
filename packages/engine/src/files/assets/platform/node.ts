// The platform for tests in Node: files come from the disk, and an image has only a size.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { notState } from '../../../core/state/index.js';
import { NoFileError } from '../missing-file.js';
import type * as browser from './browser.js';
import { readImageSize } from './image-size.js';
import { readSoundDuration } from './sound-duration.js';

declare const process: { env: Record<string, string | undefined>; cwd(): string };

const FONT_SIGNATURES = ['wOF2', 'wOFF', 'OTTO', 'true', 'ttcf', '\0\x01\0\0'];

/** Finds the file that Vite would serve for a URL, or else the file with that plain path. */
export const locate: typeof browser.locate = (url) => {
  const text = String(url);
  // One letter and a colon is a Windows drive, not a scheme.
  if (/^[a-z][a-z\d+.-]+:/i.test(text)) return new URL(text).href;

  const root = pathToFileURL(`${process.env.WAGGLE_ROOT ?? process.cwd()}/`).href;
  const served = `./${text.replace(/^\//, '').replace(/%(?![\da-f]{2})/gi, '%25')}`;
  const inPublic = new URL(served, `${root}public/`).href;
  const inRoot = new URL(served, root).href;
  // Vite's `?url` gives `/@fs/` and an absolute path for a file outside the game's folder.
  const plain = text.startsWith('/@fs/')
    ? `file://${text.slice('/@fs'.length)}`
    : pathToFileURL(text).href;

  const found = [inPublic, inRoot, plain].find(exists);
  if (found) return found;
  // The file is missing: name the place where it was most likely meant to be.
  if (text.lastIndexOf('/') > 0 && exists(new URL('.', plain).href)) return plain;
  return exists(`${root}public/`) ? inPublic : inRoot;
};

export const request: typeof browser.request = async (url, signal) => {
  if (!url.startsWith('file:')) return fetch(url, { signal });
  if (!exists(url)) {
    throw new NoFileError(
      "there is no such file. In Node, a relative URL is looked up in the game's public/ folder " +
        "and then in the game's folder, which is WAGGLE_ROOT or else the working directory",
    );
  }
  return new Response(await readFile(fileURLToPath(url)));
};

export const decodeImage: typeof browser.decodeImage = async (blob) => {
  const { width, height } = readImageSize(new Uint8Array(await blob.arrayBuffer()));
  return createImage(new Uint8ClampedArray(), width, height);
};

export const createImage: typeof browser.createImage = async (_bytes, width, height) =>
  notState({ width, height, close(): void {} });

export const readPixels: typeof browser.readPixels = () => undefined;

/** Nothing is drawn in Node, so this only makes sure that the file is a font. */
export const installFont: typeof browser.installFont = async (blob) => {
  const signature = String.fromCharCode(...new Uint8Array(await blob.arrayBuffer()).subarray(0, 4));
  if (!FONT_SIGNATURES.includes(signature)) {
    throw new Error('it is not a WOFF2, WOFF, OpenType or TrueType font');
  }
};

/** Nothing is heard in Node, so a sound has only a duration. */
export const decodeSound: typeof browser.decodeSound = async (blob) =>
  notState({
    duration: readSoundDuration(new Uint8Array(await blob.arrayBuffer())),
  }) as AudioBuffer;

export const createSilence: typeof browser.createSilence = (duration) =>
  notState({ duration }) as AudioBuffer;

/** Node has no XML parser: this takes a global `DOMParser`, or else the one in jsdom. */
export const createDomParser: typeof browser.createDomParser = async () =>
  new (globalThis.DOMParser ?? (await importDomParser()))();

async function importDomParser(): Promise<typeof DOMParser> {
  // Through a variable, so that tools do not insist on a package that is optional.
  const name = 'jsdom';
  try {
    const { JSDOM } = await import(/* @vite-ignore */ name);
    return new JSDOM().window.DOMParser;
  } catch (cause) {
    throw new Error(
      'Node has no XML parser: run `npm install --save-dev jsdom`, ' +
        'or set globalThis.DOMParser, or save the file as JSON',
      { cause },
    );
  }
}

function exists(fileUrl: string): boolean {
  return existsSync(fileURLToPath(fileUrl));
}
