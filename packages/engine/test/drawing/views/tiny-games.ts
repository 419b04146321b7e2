// Runs in the page: games of a few pixels, whose pictures a test can spell out.
import type { Engine, EngineOptions, Entity, Picture } from '../../../src/index.js';

const LETTERS = {
  r: '#ff0000',
  g: '#00ff00',
  b: '#0000ff',
  w: '#ffffff',
  y: '#ffff00',
  '.': '#000000',
};

type Letter = keyof typeof LETTERS;

function read(picture: Picture) {
  const { width, height } = picture;
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  ctx.drawImage(picture, 0, 0);
  return ctx.getImageData(0, 0, width, height);
}

function pictureOf(shown: Engine | Picture) {
  if (!('render' in shown)) return shown;
  shown.render();
  return shown.canvas!;
}

export const tiny = {
  game(width: number, height: number, options: EngineOptions = {}) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    return new window.waggle.Engine(canvas, { width, height, pixelArt: true, ...options });
  },

  /** Adds a rectangle of a letter's color. */
  box(parent: Entity, letter: Letter, x: number, y: number, width = 1, height = 1) {
    const fill = LETTERS[letter];
    return parent.add(new window.waggle.RectangleShape({ x, y, width, height, fill }));
  },

  /** A picture from rows of letters, one for each pixel. A dot is clear. */
  art(...rows: string[]) {
    const ctx = new OffscreenCanvas(rows[0]!.length, rows.length).getContext('2d')!;
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        ctx.fillStyle = LETTERS[letter as Letter];
        if (letter !== '.') ctx.fillRect(x, y, 1, 1);
      }),
    );
    return ctx.canvas.transferToImageBitmap();
  },

  /** A picture, or a game drawn now, as such rows with a space between. '?' is any other color. */
  spell(shown: Engine | Picture) {
    const { data, width, height } = read(pictureOf(shown));
    const view = new DataView(data.buffer);
    const letterAt = (index: number) => {
      const color = `#${(view.getUint32(index * 4) >>> 8).toString(16).padStart(6, '0')}`;
      return Object.entries(LETTERS).find(([, other]) => other === color)?.[0] ?? '?';
    };
    const row = (y: number) => Array.from({ length: width }, (_, x) => letterAt(y * width + x));
    return Array.from({ length: height }, (_, y) => row(y).join('')).join(' ');
  },

  /** Red, green and blue at a pixel. */
  color(shown: Engine | Picture, x: number, y: number) {
    const { data, width } = read(pictureOf(shown));
    return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  },

  pixels: (shown: Engine | Picture) => read(pictureOf(shown)).data,

  /** The greatest difference between two pictures in any channel. */
  difference: (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
    a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i]!)), 0),

  /** How many pictures one frame draws: `drawImage` calls on any canvas, and WebGL's quads. */
  countDraws(game: Engine) {
    let count = 0;
    const kinds = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
    const originals = kinds.map(({ prototype }) => prototype.drawImage);
    kinds.forEach(({ prototype }, i) => {
      prototype.drawImage = function (this: unknown, ...given: unknown[]) {
        count++;
        Reflect.apply(originals[i]!, this, given);
      };
    });
    const { prototype: gl } = globalThis.WebGL2RenderingContext ?? { prototype: {} };
    const { drawArraysInstanced } = gl;
    gl.drawArraysInstanced = function (...given) {
      count += given[3];
      drawArraysInstanced.apply(this, given);
    };
    game.render();
    gl.drawArraysInstanced = drawArraysInstanced;
    kinds.forEach(({ prototype }, i) => (prototype.drawImage = originals[i]!));
    return count;
  },

  /** A map whose tiles are 4 pixels a side: 1 is red and 2 is green. Each layer gives a cell's tile. */
  async map(columns: number, rows: number, ...layers: ((x: number, y: number) => number)[]) {
    const sheet = Object.assign(document.createElement('canvas'), { width: 8, height: 4 });
    sheet.getContext('2d')!.drawImage(tiny.art(...Array<string>(4).fill('rrrrgggg')), 0, 0);
    const tile = { tilewidth: 4, tileheight: 4 };
    const size = { width: columns, height: rows };
    const image = { image: sheet.toDataURL(), imagewidth: 8, imageheight: 4 };
    const map = {
      ...tile,
      ...size,
      orientation: 'orthogonal',
      tilesets: [{ ...tile, ...image, firstgid: 1, name: 'tiles', columns: 2, tilecount: 2 }],
      layers: layers.map((tileAt, index) => ({
        ...size,
        type: 'tilelayer',
        name: String(index),
        data: Array.from({ length: columns * rows }, (_, i) =>
          tileAt(i % columns, Math.floor(i / columns)),
        ),
      })),
    };
    return window.waggle.loadTilemap(URL.createObjectURL(new Blob([JSON.stringify(map)])));
  },
};

declare global {
  interface Window {
    tiny: typeof tiny;
  }
}

window.tiny = tiny;
