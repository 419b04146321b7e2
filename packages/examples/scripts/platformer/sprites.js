// Every frame of the atlas, by name.

import { Picture, grid, paint, palette } from './art.js';

const CLIPS = {
  'bear-idle': [bear('stand'), bear('stand', 1), bear('stand'), bear('stand', 0, 'shut')],
  'bear-run': [bear('run-0', 1), bear('run-1'), bear('run-2', 1), bear('run-1')],
  'bear-jump': [bear('jump')],
  'bear-fall': [bear('fall')],
  'bear-climb': [climber(), climber().mirrored()],
  'bear-hurt': [bear('fall', 0, 'hurt')],
  'bear-cheer': [bear('fall', 0, 'shut'), bear('stand', 1, 'shut')],
  'beetle-walk': [beetle(0), beetle(1)],
  'beetle-flat': [new Picture(17, 12).stamp(grid('beetle-flat'), 0, 7)],
  coin: [
    grid('coin-front'),
    grid('coin-turned'),
    grid('coin-edge'),
    grid('coin-turned').mirrored(),
  ],
  sparkle: [grid('sparkle-0'), grid('sparkle-1')],
  mushroom: [grid('mushroom')],
  'flag-furled': [flag(0, 17, 'zsS')],
  'flag-flying': [0, 1, 2, 3].map((phase) => flag(phase / 4, 4, 'prR')),
  hive: Array.from({ length: 12 }, (_, phase) => hive(phase / 12)),
};

export const frames = { lift: grid('lift') };
for (const [clip, pictures] of Object.entries(CLIPS)) {
  pictures.forEach((picture, index) => (frames[`${clip}-${index}`] = picture));
}

/** The head sinks into the scarf by `dip` pixels. */
function bear(body, dip = 0, eyes) {
  const head = grid('head');
  if (eyes) head.stamp(grid(`eyes-${eyes}`), 0, 0);
  return new Picture(16, 17).stamp(head, 0, dip).stamp(grid(`body-${body}`), 0, 11);
}

/** From behind: fur takes the place of the face. */
function climber() {
  const picture = bear('jump');
  picture.forEachPixel((x, y) => {
    if (x > 2 && x < 14 && y > 3 && y < 10) picture.dot(x, y, palette[y < 8 ? 'c' : 'b']);
  });
  return picture;
}

function beetle(step) {
  return new Picture(17, 12)
    .stamp(grid(`beetle-legs-${step}`), 0, 10)
    .stamp(grid('beetle'), 0, step);
}

/** A pennant that ripples, `top` pixels down its pole. */
function flag(phase, top, [light, color, shade]) {
  const pennant = paint(13, 12, (x, y) => {
    const ripple = Math.sin((x / 11 - phase) * 2 * Math.PI);
    const inside = 5 - x / 3 - Math.abs(y - 5 - Math.round((ripple * x) / 9));
    if (inside < 0) return;
    if (inside < 1) return 'k';
    return ripple > 0.6 ? shade : ripple < -0.8 ? light : color;
  });
  const picture = new Picture(28, 32).stamp(pennant, 15, top);
  picture.fill(12, 1, 4, 31, palette.k);
  picture.fill(13, 0, 2, 1, palette.k);
  picture.fill(13, 1, 2, 2, palette.y);
  picture.fill(13, 4, 1, 28, palette.w);
  picture.fill(14, 4, 1, 28, palette.W);
  return picture;
}

/** The hive, with three bees on their way round it. */
function hive(phase) {
  const picture = new Picture(32, 36).stamp(grid('hive'), 7, 12);
  for (let bee = 0; bee < 3; bee++) {
    const angle = (phase + bee / 3) * 2 * Math.PI;
    const y = 3 + bee * 6 + 3 * Math.sin(angle * 2);
    picture.stamp(grid('bee'), Math.round(14 + 14 * Math.cos(angle)), Math.round(y));
  }
  return picture;
}
