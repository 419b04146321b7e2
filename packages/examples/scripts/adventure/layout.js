// The shape of the valley and what is in it, in tiles. The map and its pictures are made from this.

export const TILE = 16;
export const COLUMNS = 228;
export const ROWS = 46;

/** Points from words such as `3,24`. One that begins with `~` is reached by a smooth curve. */
function outline(text) {
  const points = [];
  for (const word of text.trim().split(/\s+/)) {
    const [x, y] = word.replace('~', '').split(',').map(Number);
    const from = points.at(-1);
    const steps = word.startsWith('~') ? Math.ceil(Math.abs(x - from.x)) : 1;
    for (let step = 1; step < steps; step++) {
      const eased = (1 - Math.cos((Math.PI * step) / steps)) / 2;
      points.push({ x: from.x + ((x - from.x) * step) / steps, y: from.y + (y - from.y) * eased });
    }
    points.push({ x, y });
  }
  return points.map(({ x, y }) => ({ x: Math.round(x * TILE), y: Math.round(y * TILE) }));
}

export const ROCKS = [
  // The hills, the cave's floor and the summit.
  outline(`-2,-40 0,-40 0,24 21,24 ~29,21 ~36,24 ~42,22 ~48,24 52,24 52,17 59,17 ~65,15 ~71,17 73,17
    73,19 80,19 80,17 81,17 ~87,19 95,19 ~106,24 110,24 110,35 117,35 ~123,33 ~130,36 134,36 134,38
    141,38 141,36 186,36 ~192,34 196,34 196,22 202,22 202,12 204,12 ~210,10 228,10 228,-40 230,-40
    230,48 -2,48`),
  // The mountain, whose underside is the cave's roof.
  outline(`94,15 93,13 94.5,10 94,7 96,4 ~104,1 180,1 ~190,6 192,9 191.5,12 193,15 192.5,22 193,26 192,29
    189,29.5 186,27 ~180,24.5 170,24.5 164,27 162.5,32 158.5,32 157,30 155,23 ~150,21 ~142,21.5 ~134,20
    ~126,21.5 ~118,20 ~112,18.5 ~105,19 ~97,15`),
  // The gallery.
  outline('121,27 130,27 ~135,26 ~140,27 151,27 151,28.5 147,29.5 139,29 133,30 127,28.8 122,28.5'),
];

/** Where the cave's far wall is seen, and the box in which it is dark. */
export const CAVE_WALL = outline(
  '95.5,12 191,12 194,15.5 198,14 202,15 203,40 95,40 95,19 96.5,17',
);
export const DARK = { column: 97, row: 15, width: 106, height: 31 };

/** Left, top and bottom. */
export const LADDERS = [
  [51, 17, 24],
  [57, 10, 17],
  [110, 24, 35],
  [151, 27, 36],
  [195, 22, 34],
  [201, 12, 22],
];

/** Left, right and top. */
export const PLANKS = [
  [51, 52, 17],
  [56, 60, 10],
  [62, 65.5, 9],
  [67.5, 72, 8],
  [75.5, 77.5, 17],
  [110, 112, 24],
  [136.5, 138.5, 36],
  [151, 153, 27],
  [167, 170, 33.5],
  [180, 183, 33.5],
  [194, 196, 22],
  [200, 202, 12],
];

/** Left, right and bottom. */
export const THORNS = [
  [74.5, 78.5, 19],
  [135.5, 139.5, 38],
];

/** A class, a name, a column, and the row from which it drops to the ground. */
export const STANDING = [
  ['start', 'start', 9, 20],
  ['friend', 'owl', 16, 20],
  ['friend', 'frog', 92, 17],
  ['friend', 'snail', 148, 33],
  ['campfire', 'fire-mouth', 88.5, 15],
  ['campfire', 'fire-deep', 144.5, 33],
  ['campfire', 'fire-ledge', 198.5, 19],
  ['gate', 'gate', 160.5, 34],
  ['beacon', 'beacon', 217, 5],
  ...[
    [34, 18],
    [45, 18],
    [66, 12],
    [103, 20],
    [120, 31],
    [129, 32],
    [137, 23],
    [128, 24],
    [208, 5],
  ].map(([column, row]) => ['prowler', '', column, row]),
];

/** A class, a name, a column and a row. The moth is named after the ember that it leaves. */
export const FLOATING = [
  ['pickup', 'ember-hill', 70.5, 7.8],
  ['pickup', 'ember-cave', 122.5, 26.8],
  ['moth', 'ember-moth', 175, 35.6],
  ['pickup', 'key', 125, 26.6],
  ['pickup', 'berry-1', 29, 20.6],
  ['pickup', 'berry-2', 76.5, 16.6],
  ['pickup', 'berry-3', 113, 34.6],
  ['pickup', 'berry-4', 156, 35.6],
  ...[
    [107, 21],
    [117, 30],
    [131, 32],
    [144, 24],
    [132, 23],
    [130, 23.5],
    [190, 31.5],
  ].map(([column, row]) => ['bat', '', column, row]),
];
