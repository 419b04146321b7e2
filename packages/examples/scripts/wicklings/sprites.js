// Every picture of the atlas, by name.

import { Picture, grid, noise, outlined, oval, paint, recolored, shade, times } from './art.js';
import { logo } from './font.js';

const FIRE = ['f2672e', 'f5a623', 'ffe066', 'fff4dc'];
const VIOLET = ['3a3358', '6b3fa8', 'b06be0', 'f0b6ff'];
/** What turns the first player's colors into the second's. */
const SECOND = {
  f2672e: '2d74c4',
  f5a623: '4fc9e8',
  ffe066: 'b8f6ff',
  e8455a: '4fc9e8',
  '9c2448': '2d74c4',
};
const ICONS = 'twin bellows heat needle mirror powder wisp comet bell boots magnet wax mend stairs';

export const frames = { logo: logo('Wicklings') };

function addFrames(name, count, draw) {
  times(count, (i) => (frames[`${name}-${i}`] = draw(i)));
}

for (const name of ['stub', 'brazier', 'sconce', 'coin', 'heart', 'heart-lost', 'hourglass'])
  frames[name] = outlined(grid(name));
for (const name of ['arrow', 'pause', 'drop', 'boss-head']) frames[name] = outlined(grid(name));
for (const name of ICONS.split(' ')) frames[`icon-${name}`] = outlined(grid(`icon-${name}`));
for (const name of ['soot', 'moth', 'beetle', 'toad', 'puff'])
  addFrames(name, 2, (i) => outlined(grid(`${name}-${i}`)));

[{}, SECOND].forEach((colors, seat) => {
  addFrames(`candle${seat}`, 3, (i) => {
    const candle = new Picture(10, 12).stamp(grid('candle'), 0, 0).stamp(grid(`feet-${i}`), 0, 11);
    return outlined(recolored(candle, colors));
  });
  addFrames(`flame${seat}`, 3, (i) => recolored(grid(`flame-${i}`), colors));
  for (const name of ['spark', 'bolt']) frames[name + seat] = recolored(grid(name), colors);
});

addFrames('fire', 4, (frame) =>
  paint(14, 18, (x, y) => {
    const height = (17 - y) / 17;
    const sway = Math.sin(height * 5 - (frame * Math.PI) / 2) * 2 * height;
    const width = 7 * Math.sqrt(Math.max(0, 1 - height)) * (1 - height * 0.45);
    const heat = 1 - Math.abs(x - 6.5 - sway) / width - noise(x, y >> 1, frame) * 0.25;
    return heat > 0 && shade(FIRE, heat * (1.35 - height), x, y, 0.3);
  }),
);

// It fills out, and then burns away from the middle.
addFrames('fireball', 5, (frame) =>
  paint(28, 28, (x, y) => {
    const away =
      oval(x, y, 13.5, 13.5, [8, 12, 14, 14, 14][frame]) + noise(x >> 1, y >> 1, 1) * 0.15;
    const isBurning = away < 1.05 && away > [0, 0, 0.55, 0.82, 0.97][frame];
    return isBurning && shade(FIRE, 1.5 - away * 0.8 - frame * 0.17, x, y);
  }),
);

frames.badge = outlined(
  paint(21, 21, (x, y) => {
    const away = oval(x, y, 10, 10, 1);
    return away < 10.5 && (away < 9.4 ? '3f2870' : 'ffe066');
  }),
);

const shadow = (width, height) =>
  paint(width, height, (x, y) => {
    const away = oval(x + 0.5, y + 0.5, width / 2, height / 2, width / 2, height / 2);
    return away < 1 && '1b123060';
  });
frames.shadow = shadow(12, 5);
frames['boss-shadow'] = shadow(44, 18);

frames['boss-body'] = outlined(
  paint(34, 30, (x, y) => {
    const light = 1 - oval(x, y, 13, 8, 24) - (y % 6 === 5 ? 0.2 : 0);
    return oval(x, y, 16.5, 14.5, 17, 15) < 1 && shade(VIOLET, light * 0.85, x, y);
  }).stamp(grid('boss-mark'), 13, 7),
);

/** A part of a leg, which points right. It narrows to `tip` pixels, and has a band at its joint. */
function leg(length, tip) {
  return outlined(
    paint(length, 4, (x, y) => {
      if (y >= 4 + ((tip - 4) * x) / length) return undefined;
      return x > length - 4 ? ['fff4dc', 'dcbfa6'][Math.min(y, 1)] : VIOLET[[2, 1, 1, 0][y]];
    }),
  );
}
frames['boss-thigh'] = leg(20, 3);
frames['boss-shin'] = leg(26, 0.5);

/** A stone frame around `inside(x, y)`. */
function hatch(inside) {
  return outlined(
    paint(24, 24, (x, y) => {
      const edge = Math.min(x, y, 23 - x, 23 - y);
      if (edge > 1) return inside(x - 2, y - 2);
      return (x + y) % 6 === 0 ? '5a527e' : ['c3c6d6', '7c7f99'][edge];
    }),
  );
}
frames['stairs-shut'] = hatch((x, y) => {
  if (y % 12 === 3 || y % 12 === 4) return x % 5 === 2 ? 'c3c6d6' : '5a527e';
  return x % 5 === 4 ? '6b3d2e' : 'a5683f';
});
frames['stairs-open'] = hatch((x, y) => {
  const steps = ['fff4dc', 'ffe066', 'f5a623', 'f2672e', '9c2448'];
  return y % 4 === 3 || Math.min(x, 19 - x) < y >> 2 ? '1b1230' : steps[y >> 2];
});

/** Nine-slice art with notched corners, in rings of color from the outside in. */
function plate(rings, colorAt) {
  return paint(12, 12, (x, y) => {
    const [across, down] = [Math.min(x, 11 - x), Math.min(y, 11 - y)];
    if (across + down < 2) return undefined;
    return rings[Math.min(across, down, across + down - 2)] ?? colorAt(y);
  });
}
frames.panel = plate(['1b1230', 'c98a4a', '6b3d2e'], () => '241a3cf2');
frames.button = plate(['1b1230'], (y) => (y < 2 ? '9a6ad0' : y > 8 ? '3f2870' : '5c3a9c'));

// The atlas is as wide as its widest frame, so an empty one sets its width.
frames.ruler = new Picture(256, 1);
