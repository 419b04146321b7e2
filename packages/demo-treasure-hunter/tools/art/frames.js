// Every frame of the atlas, by name. To add one, draw a grid and list it here.

import { paintDungeon } from './dungeon.js';
import { grid } from './grids.js';
import { Picture } from './picture.js';

const blob = grid('blob');

export const frames = {
  dungeon: paintDungeon(),
  bricks: doubled(grid('bricks')),
  door: grid('door'),
  'door-open': grid('door-open'),
  treasure: grid('treasure'),
  heart: grid('heart'),
  glow: glow(72),
  panel: doubled(grid('panel')),
  pause: grid('pause'),
  ...numbered('explorer-down', walk('down', grid('body-down-step').mirrored())),
  ...numbered('explorer-up', walk('up', grid('body-up-step').mirrored())),
  ...numbered('explorer-side', walk('side', grid('body-side-step-back'))),
  ...numbered('blob', [blob, grid('blob-squashed'), blob, grid('blob-stretched')]),
  ...numbered('torch', ['flame-0', 'flame-1', 'flame-2', 'flame-3'].map(torch)),
  ...numbered('sparkle', ['sparkle-0', 'sparkle-1', 'sparkle-2'].map(grid)),
};

export const favicon = new Picture(32, 32).stamp(grid('treasure'), 2, 5);

function numbered(name, pictures) {
  return Object.fromEntries(pictures.map((picture, index) => [`${name}-${index}`, picture]));
}

/** Stand, step, stand, other step. The head dips by a pixel in each step. */
function walk(facing, otherStep) {
  const pose = (body, dip) =>
    new Picture(21, 32).stamp(body, 0, 16).stamp(grid(`head-${facing}`), 0, dip);
  const standing = pose(grid(`body-${facing}`), 0);
  return [standing, pose(grid(`body-${facing}-step`), 1), standing, pose(otherStep, 1)];
}

function doubled(small) {
  const large = new Picture(small.width * 2, small.height * 2);
  large.forEachPixel((x, y) => large.dot(x, y, small.colorAt(x >> 1, y >> 1)));
  return large;
}

function torch(flame) {
  return new Picture(11, 22).stamp(grid('sconce'), 0, 10).stamp(grid(flame), 0, 0);
}

/** Rings of torchlight with dithered edges, to be added to what lies beneath. */
function glow(radius) {
  const light = new Picture(radius * 2, radius * 2);
  light.forEachPixel((x, y) => {
    const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
    const distance = Math.sqrt(dx * dx + dy * dy) + ((x + y) % 2) * 3;
    const alpha = [62, 42, 27, 15, 7][Math.floor((distance / radius) * 5)] ?? 0;
    light.dot(x, y, [255, 140, 40, alpha]);
  });
  return light;
}
