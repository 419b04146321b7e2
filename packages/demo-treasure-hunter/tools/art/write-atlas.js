import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Picture } from './picture.js';

const GAP = 2;

/** Packs pictures, given by name, into sprites.png and sprites.json in `folder`. `ending` follows each name. */
export function writeAtlas(frames, folder, ending = '.png') {
  // Rows of frames, tallest first. A picture that has several names is packed once.
  const pictures = [...new Set(Object.values(frames))].sort((a, b) => b.height - a.height);
  const width = Math.max(...pictures.map((picture) => picture.width));
  const places = new Map();
  let [x, y, height] = [0, 0, 0];
  for (const picture of pictures) {
    if (x + picture.width > width) [x, y] = [0, height + GAP];
    places.set(picture, { x, y });
    x += picture.width + GAP;
    height = Math.max(height, y + picture.height);
  }

  const sheet = new Picture(width, height);
  for (const [picture, place] of places) sheet.stamp(picture, place.x, place.y);

  const atlas = {
    frames: {},
    meta: { image: 'sprites.png', format: 'RGBA8888', size: { w: width, h: height }, scale: '1' },
  };
  for (const [name, picture] of Object.entries(frames)) {
    const size = { w: picture.width, h: picture.height };
    atlas.frames[name + ending] = {
      frame: { ...places.get(picture), ...size },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, ...size },
      sourceSize: size,
    };
  }

  writeFileSync(resolve(folder, 'sprites.png'), sheet.toPng());
  writeFileSync(resolve(folder, 'sprites.json'), `${JSON.stringify(atlas, null, 2)}\n`);
}
