// Every frame of the atlas.

import { Picture, grid, noise, outlined, oval, paint, rgba, shade, times } from './art.js';

const FIRE = ['fffbe0', 'ffe58a', 'ffb347', 'f5702e', 'c93a3a'];
const GLOOM = ['8d5fc4', '5d3a96', '3d2670', '2a1a50'];
const STONE = ['c9a9b0', '94799c', '6a5585', '463a68'];

/** `legs` holds the x and the lift of each foot. */
function fox({ legs, bob = 0, tail = 0, fromBehind = false }) {
  const picture = new Picture(24, 20);
  for (const [x, lift] of legs) picture.fill(x, 16 - lift, 2, 4, rgba('5c2a3a'));
  if (!fromBehind) picture.stamp(grid('fox-tail'), 1, 9 + bob + tail);
  picture.stamp(grid('fox-body'), 8, 11 + bob);
  if (fromBehind) picture.stamp(grid('fox-back'), 7, 2 + bob).stamp(grid('fox-tail'), 6, 12 + tail);
  else picture.stamp(grid('fox-head'), 6, 2 + bob);
  return outlined(picture);
}

/** A pose for each of `feet`, which lists x and lift for one foot and then the other. */
function foxClip(feet, extras = () => ({})) {
  return feet.map(([a, b, c, d], i) =>
    fox({
      legs: [
        [a, b],
        [c, d],
      ],
      ...extras(i),
    }),
  );
}

function flame(width, height, frame) {
  return paint(width, height, (x, y) => {
    const up = 1 - (y + 0.5) / height;
    const phase = (frame * Math.PI) / 2;
    const sway = Math.sin(up * 6 - phase) * up * width * 0.16;
    const girth =
      Math.sin(Math.PI * (0.08 + 0.92 * up) ** 0.6) * (0.9 + 0.1 * Math.sin(up * 11 - phase));
    const out = Math.abs(x + 0.5 - width / 2 - sway) / ((width / 2) * girth);
    return out < 1 && shade(FIRE, out * 0.6 + up * 0.6 - 0.1, x, y, 0);
  });
}

function ball(size, ramp) {
  const middle = (size - 1) / 2;
  return paint(size, size, (x, y) => {
    const out = oval(x, y, middle, middle, size / 2);
    return out < 1 && shade(ramp, out * out, x, y, 0);
  });
}

/** A soft round light. */
function halo(size, color, strength) {
  return paint(size, size, (x, y) => {
    const left = Math.max(0, 1 - oval(x, y, (size - 1) / 2, (size - 1) / 2, size / 2));
    return (
      color +
      Math.round(left * left * strength)
        .toString(16)
        .padStart(2, '0')
    );
  });
}

function blinking(name, eyes, lid) {
  const shut = grid(name);
  for (const [x, y, width, height] of eyes) {
    shut.fill(x, y, width, height, rgba(lid));
    shut.fill(x, y + height - 1, width, 1, rgba('1b1230'));
  }
  return [outlined(grid(name)), outlined(shut)];
}

function prowler(frame) {
  const bob = frame % 2;
  return outlined(
    paint(19, 14, (x, y) => {
      if ((x === 12 || x === 13 || x === 16) && y >= 6 + bob && y <= 7 + bob) return 'ffe9ff';
      const spikes = y < 7 ? ((x + y + frame) % 4) * 0.09 : 0;
      if (oval(x, y, 9.5, 7 + bob, 8.6, 5) < 1 + spikes) return shade(GLOOM, (y - bob) / 11, x, y);
      const stride = [0, 1, 0, -1][frame];
      return y > 10 && [4 + stride, 5 + stride, 12 - stride, 13 - stride].includes(x) && GLOOM[3];
    }),
  );
}

function bat(frame) {
  const lift = [-0.6, -0.1, 0.5, 0][frame];
  return outlined(
    paint(19, 12, (x, y) => {
      const out = Math.abs(x - 9);
      if (out === 1 && y === 5) return 'ffe9ff';
      if (oval(x, y, 9, 6, 3, 3.4) < 1 || (out === 2 && y > 0 && y < 5)) return GLOOM[1];
      const top = 4 + (out - 2) * lift;
      const depth = 4.5 - out * 0.25 - (out % 3 === 1 ? 1 : 0);
      return out > 2 && y >= top && y < top + depth && (y < top + 1 ? 'b98ae6' : GLOOM[0]);
    }),
  );
}

function moth(frame) {
  const spread = [1, 0.85, 0.62, 0.85][frame];
  return outlined(
    paint(51, 34, (x, y) => {
      const side = Math.abs(x - 25);
      if (side > 0 && side < 3 && y > 8 && y < 11) return 'ff5a8a';
      if (oval(side, y, 0, 20, 2.4, 4) < 1) return FIRE[1 + (frame % 2)];
      if (oval(side, y, 0, 10, 4.4) < 1) return 'f0e0ff';
      if (oval(side, y, 0, 19, 4, 10) < 1) return GLOOM[y % 3 ? 1 : 2];
      if (y < 7 && Math.abs(side - (8 - y)) < 1) return 'f0e0ff';
      const out = side / spread;
      const eye = oval(out, y + out * 0.3, 16, 16, 4);
      if (eye < 1) return eye < 0.5 ? '1b1230' : 'ffc65c';
      const wing = Math.min(
        oval(out, y + out * 0.3, 13, 16, 12.4, 9),
        oval(out, y - out * 0.4, 9, 21, 9, 7),
      );
      return wing < 1 && (wing > 0.84 ? 'e7b8ff' : shade(GLOOM, 1 - wing, x, y));
    }),
  );
}

function beacon(fire) {
  const tower = paint(34, 50, (x, y) => {
    const side = Math.abs(x - 16.5);
    if (y < 7) return side < 15 - y * y * 0.16 && (y < 2 ? 'ffc65c' : x > 20 ? 'c98a3a' : '8a5238');
    if (side > (y > 44 ? 16 : y < 11 ? 10 : 7 + y * 0.1)) return undefined;
    if (oval(x, y, 16.5, 24, 2.6, 5) < 1) return fire ? FIRE[1] : '1b1230';
    const isJoint = y % 5 === 0 || (x + Math.floor(y / 5) * 4) % 8 === 0;
    return shade(STONE, 0.95 - x / 34 + (isJoint ? 0.35 : 0), x, y);
  });
  const picture = new Picture(36, 82);
  if (fire) picture.stamp(fire, 5, 0);
  return picture.stamp(outlined(tower), 0, 31);
}

function lantern(width) {
  const height = Math.round(width * 1.3);
  const paper = paint(width, height, (x, y) => {
    const isCorner = (x === 0 || x === width - 1) && (y === 0 || y > height * 0.7);
    return !(isCorner && width > 2) && shade(FIRE, 0.75 - (0.75 * y) / (height - 1), x, y, 0);
  });
  return halo(width * 4, 'ffb347', 150).stamp(
    paper,
    Math.round(width * 1.5),
    Math.round(width * 1.35),
  );
}

function gauge(name) {
  const full = grid(name);
  const empty = paint(full.width, full.height, (x, y) => full.colorAt(x, y)[3] > 0 && '4d3670');
  return [outlined(empty), outlined(full)];
}

function button(name) {
  const plate = paint(24, 24, (x, y) => {
    const out = oval(x, y, 11.5, 11.5, 11);
    return out < 1 && (out > 0.9 ? '8a6a9e' : '171229c0');
  });
  const icon = grid(name);
  return plate.stamp(icon, (25 - icon.width) >> 1, (24 - icon.height) >> 1);
}

const stick = outlined(paint(2, 8, (x, y) => (y < 2 ? 'ffc65c' : x ? '6e4a48' : 'a87a5c')));
const logs = outlined(
  paint(18, 5, (x, y) => {
    const isLog = Math.abs(y - x / 4.5) < 1.2 || Math.abs(y - (17 - x) / 4.5) < 1.2;
    return isLog && (noise(x, y) < 0.4 ? 'a87a5c' : '6e4a48');
  }),
);
const gate = paint(14, 62, (x, y) => {
  if (oval(x, y, 6.5, 46, 4) < 1) return oval(x, y, 6.5, 46, 1, 2.2) < 1 ? '1b1230' : 'ffc65c';
  if (y % 18 < 3) return y % 18 === 0 ? STONE[0] : STONE[2];
  return [STONE[0], STONE[1], STONE[3]][x % 5];
});

const clips = {
  'fox-idle': foxClip(
    times(2, () => [9, 0, 13, 0]),
    (i) => ({ bob: i, tail: -i }),
  ),
  'fox-run': foxClip(
    [
      [7, 1, 15, 0],
      [9, 2, 13, 0],
      [11, 1, 11, 0],
      [15, 0, 7, 1],
      [13, 0, 9, 2],
      [11, 0, 11, 1],
    ],
    (i) => ({ bob: [0, 0, -1][i % 3], tail: [1, 0, 1][i % 3] }),
  ),
  'fox-jump': foxClip([[8, 0, 14, 2]], () => ({ bob: -1, tail: 3 })),
  'fox-fall': foxClip([[8, 2, 15, 1]], () => ({ tail: -3 })),
  'fox-climb': foxClip(
    [
      [9, 2, 14, 0],
      [9, 0, 14, 2],
    ],
    (i) => ({ fromBehind: true, tail: i }),
  ),
  'owl-idle': blinking(
    'owl',
    [
      [2, 4, 4, 4],
      [9, 4, 4, 4],
    ],
    'd9bfae',
  ),
  'frog-idle': blinking(
    'frog',
    [
      [3, 4, 2, 2],
      [8, 4, 2, 2],
    ],
    '7fc96b',
  ),
  'snail-idle': blinking('snail', [[1, 4, 3, 1]], 'fff1d6'),
  prowler: times(4, prowler),
  bat: times(4, bat),
  moth: times(4, moth),
  torch: times(4, (i) => new Picture(8, 18).stamp(stick, 2, 8).stamp(flame(6, 10, i), 1, 0)),
  ember: times(4, (i) => halo(20, 'ffb347', 255).stamp(flame(10, 14, i), 5, 1)),
  campfire: times(4, (i) => new Picture(20, 21).stamp(flame(14, 18, i), 3, 0).stamp(logs, 0, 15)),
  'beacon-cold': [beacon()],
  'beacon-lit': times(4, (i) => beacon(flame(26, 36, i))),
  gate: [outlined(gate)],
  spark: [ball(7, FIRE.slice(0, 4))],
  orb: [ball(9, ['ffffff', 'f0c8ff', 'd77bff', '8d3fd0'])],
  firefly: ['e8ff9a', 'ffe58a'].map((color) =>
    halo(7, color, 170).stamp(
      paint(1, 1, () => color),
      3,
      3,
    ),
  ),
  lantern: [2, 3, 3, 5, 7].map(lantern),
  'gauge-heart': gauge('heart'),
  'gauge-ember': gauge('small-ember'),
  'bag-button': [button('bag')],
  'pause-button': [button('pause')],
};
for (const name of ['key', 'berry', 'arrow', 'alarm', 'bubble'])
  clips[name] = [outlined(grid(name))];

export const frames = Object.fromEntries(
  Object.entries(clips).flatMap(([name, pictures]) =>
    pictures.map((picture, i) => [`${name}-${i}`, picture]),
  ),
);
