// The sky and the far hills. `y` and the parallax go by the view from the village.

import { gradient, noise, oval, paint, shade, times } from './art.js';

const WIDTH = 640;
export const NIGHT = '1a1740';
const SKY = gradient([NIGHT, '2b2560', '4f3580', '8f4a8c', 'd9688a', 'f79a7c', 'ffd699'], 4);

/** Rolling waves that repeat with the picture. Each is a count of crests and a height. */
function waves(x, parts, shape = Math.sin) {
  return parts.reduce(
    (sum, [count, size], i) =>
      sum + size * shape((2 * Math.PI * count * x) / WIDTH + i * 2.1 + count),
    0,
  );
}
const peaked = (angle) => Math.asin(Math.sin(angle)) / (Math.PI / 2);

const sky = paint(WIDTH, 520, (x, y) => {
  if (y < 170 && noise(x * 3, y * 7) < 0.0035 * (1 - y / 190))
    return noise(y, x) < 0.3 ? 'fff1d6' : 'a898d8';
  return shade(SKY, (y - 40) / 215, x, y, 1);
});

const NIGHT_SKY = gradient([NIGHT, '201d52', '2e2c70', '4a4490', '8a62a8'], 4);
const night = paint(WIDTH, 520, (x, y) => {
  const milkyWay = Math.max(0, 1 - Math.abs(y - 130 - waves(x, [[1, 46]])) / 34);
  if (y < 230 && noise(x * 3, y * 7) < 0.003 + milkyWay * 0.02) {
    return noise(y, x) < 0.3 ? 'ffffff' : 'b8b0e8';
  }
  return shade(NIGHT_SKY, (y - 40) / 215 + milkyWay * 0.2, x, y, 1);
});

const sun = paint(140, 140, (x, y) => {
  const out = oval(x, y, 69.5, 69.5, 70);
  if (out < 0.3) return 'fff6d8';
  return out < 1 && `ffe2a8${shade(['70', '48', '2c', '18', '0a', '00'], (out - 0.3) / 0.7, x, y)}`;
});

const puffs = times(7, (cloud) =>
  times(5, (i) => [
    cloud * 92 + noise(cloud, i) * 70,
    12 + noise(cloud, 9) * 62 + i * 1.6,
    16 + noise(i, cloud + 20) * 26,
  ]),
).flat();
const isCloud = (x, y) =>
  puffs.some(([left, top, size]) =>
    [0, WIDTH, -WIDTH].some((by) => oval(x + by, y, left, top, size, size / 9) < 1),
  );
const clouds = paint(
  WIDTH,
  96,
  (x, y) => isCloud(x, y) && (isCloud(x, y + 2) ? 'ffa8a058' : 'ffc9a8a0'),
);

function mountains(parts, lit, dark, mist) {
  const ridge = (x) => 46 + waves(x, parts, peaked);
  const [litRamp, darkRamp] = [lit, dark].map((color) => gradient([color, mist], 5));
  return paint(WIDTH, 420, (x, y) => {
    const depth = y - ridge(x);
    if (depth < 0) return undefined;
    const spur = x + depth * 0.5 + 3 * Math.sin(y / 3.1);
    const isLit = ridge(spur + 3) > ridge(spur - 3);
    return shade(isLit ? litRamp : darkRamp, (y - 25) / 65, x, y, 1);
  });
}

function forest(seed, spacing, size, top, bottom) {
  const ground = (x) =>
    58 +
    waves(x, [
      [2 + seed, 9],
      [5, 4],
    ]);
  const pines = times(WIDTH / spacing, (i) => {
    const x = Math.round((i + noise(i, seed)) * spacing);
    return { x, top: ground(x) - size * (0.35 + 0.65 * noise(seed + 5, i * 3)) };
  });
  const ramp = gradient([top, bottom], 5);
  const isPine = (x, y) =>
    pines.some((pine) => {
      const [down, apart] = [y - pine.top, Math.abs(x - pine.x)];
      return down > 0 && Math.min(apart, Math.abs(WIDTH - apart)) < down * 0.2 + (down % 5) * 0.42;
    });
  return paint(
    WIDTH,
    420,
    (x, y) => (y > ground(x) || isPine(x, y)) && shade(ramp, (y - 40) / 60, x, y, 1),
  );
}

export const BACKDROPS = [
  { name: 'sky', picture: sky, y: 100, parallax: [0, 0.04] },
  { name: 'sun', picture: sun, x: 20, y: 250, parallax: [0, 0.06], once: true },
  { name: 'clouds', picture: clouds, y: 232, parallax: [0.04, 0.07] },
  { name: 'night', picture: night, y: 100, parallax: [0, 0.04] },
  {
    name: 'peaks',
    picture: mountains(
      [
        [3, 20],
        [7, 9],
        [19, 3],
      ],
      'b96a9c',
      '85549a',
      'e08a94',
    ),
    y: 290,
    parallax: [0.07, 0.1],
  },
  {
    name: 'ridges',
    picture: mountains(
      [
        [4, 12],
        [9, 6],
        [23, 2],
      ],
      '7c4c90',
      '5e4086',
      'a8628e',
    ),
    y: 316,
    parallax: [0.14, 0.15],
  },
  {
    name: 'far-wood',
    picture: forest(0, 5, 18, '473677', '6e4884'),
    y: 318,
    parallax: [0.26, 0.22],
  },
  {
    name: 'near-wood',
    picture: forest(1, 16, 42, '2c2a5c', '3d3068'),
    y: 336,
    parallax: [0.45, 0.34],
  },
];
