import { keyOut } from '../../../drawing/tint/seams.js';
import {
  bareName,
  loadArt,
  loadFile,
  loadLinked,
  parseJson,
  readText,
  type LinkedLoadOptions,
} from '../../../files/assets/seams.js';
import { createFrame, type Frame } from '../../../core/graphics/index.js';
import { Fields, channels } from './fields.js';
import { checkNesting } from './limits.js';
import { parseTmx } from './tmx.js';

/** Parses a Tiled file. Its text, not its name, tells XML from JSON. */
export async function readDocument(blob: Blob, url: string): Promise<Fields> {
  const text = await readText(blob);
  return new Fields(/^\s*</.test(text) ? await parseTmx(text) : parseJson(text), url, 'the file');
}

export function checkKind(document: Fields, kind: string, name: string): void {
  const found = document.text('type', kind);
  if (found !== kind) throw new Error(`${name} is not a Tiled ${kind}: its type is "${found}"`);
}

/** The files that one map names. Each is fetched once, however often it is named. */
export class MapFiles {
  readonly #options: LinkedLoadOptions;
  readonly #loads = new Map<string, Promise<unknown>>();

  constructor(options: LinkedLoadOptions) {
    this.#options = options;
  }

  /** `start`, then the tileset or template file that it names, then any that that one names. */
  async follow(start: Fields, kind: 'tileset' | 'template'): Promise<Fields[]> {
    const chain = [start];
    const key = kind === 'tileset' ? 'source' : 'template';
    for (let link = start; link.text(key);) {
      const next = await this.#load(link, key, kind, (url) =>
        loadFile(url, this.#options, readDocument),
      );
      const isCycle = chain.some(({ url }) => url === next.url);
      checkNesting(chain.push(next));
      if (isCycle) {
        throw new Error(
          `there is a cycle of references: ${chain.map(({ url }) => url).join(' → ')}`,
        );
      }
      checkKind(next, kind, next.url);
      link = kind === 'template' ? next.child('object') : next;
    }
    return chain;
  }

  /** The image of a tileset, a tile or an image layer, with its transparent color taken out. */
  async image(
    owner: Fields,
    color = owner.color('transparentcolor') ?? '',
  ): Promise<Frame | undefined> {
    if (!owner.text('image')) return undefined;
    return this.#load(owner, 'image', color, async (url) => {
      const image = await loadArt(url, this.#options);
      // In Node an image has no pixels.
      return createFrame(
        color && globalThis.OffscreenCanvas
          ? await keyOut(image, channels(color).slice(0, 3))
          : image,
      );
    });
  }

  #load<T>(
    owner: Fields,
    key: string,
    variant: string,
    load: (url: string | URL) => Promise<T>,
  ): Promise<T> {
    const path = owner.text(key);
    const loadOnce = (url: string | URL): Promise<T> => {
      const id = `${variant} ${url}`;
      if (!this.#loads.has(id)) this.#loads.set(id, load(url));
      return this.#loads.get(id) as Promise<T>;
    };
    // A map often still names its art where that lay on the artist's computer.
    const guesses = key === 'image' ? [bareName(path)] : [];
    return loadLinked(path, owner.url, this.#options, loadOnce, guesses);
  }
}
