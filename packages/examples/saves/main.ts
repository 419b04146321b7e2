import {
  Engine,
  SaveSlot,
  Text,
  isPointInRectangle,
  keepState,
  type Point,
  type SaveChange,
} from 'waggle-engine';

interface Garden {
  visits: number;
  flowers: Point[];
}

const RESET = { x: 0, y: 0, width: 170, height: 56 };

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 480,
  height: 480,
  fit: 'contain',
  background: '#1d3326',
});

const slot = new SaveSlot<Garden>('waggle-example-garden', {
  engine,
  version: 2,
  defaults: { visits: 0, flowers: [] },
  migrations: {
    // Version 1 was only the list of flowers.
    2: (flowers: Point[]) => ({ visits: 1, flowers }),
  },
  // What is stored can be anything. If this refuses it or throws, the game gets the defaults.
  validate: ({ visits, flowers }) =>
    Number.isInteger(visits) &&
    flowers.every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y)),
});
const saved = keepState(engine, { garden: slot.load() });

engine.hud.add(
  new Text('Start again', { x: 16, y: 16, font: 'bold 24px sans-serif', color: '#ffc83d' }),
);
const status = engine.hud.add(new Text('', { x: 16, y: 430, font: '22px sans-serif' }));

/** Changes what is stored now, so flowers that another tab has planted stay. */
function save(change: SaveChange<Garden>, overwrite = false): void {
  const result = slot.update(change, { overwrite });
  saved.garden = result.data;
  status.text = result.ok
    ? `Visit ${saved.garden.visits}. Flowers saved: ${saved.garden.flowers.length}.`
    : `Not saved (${result.reason}), but you can play on.`;
}

save((saved) => {
  saved.visits++;
});

engine.start({
  update(_dt, { pointer }) {
    if (!pointer.wasPressed()) return;
    if (isPointInRectangle(pointer, RESET)) {
      // The player asked for this, so even a save that could not be read may go.
      save(() => ({ visits: 1, flowers: [] }), true);
    } else {
      save(({ flowers }) => {
        flowers.push({ x: Math.round(pointer.x), y: Math.round(pointer.y) });
      });
    }
  },
  draw(ctx) {
    for (const { x, y } of saved.garden.flowers) {
      ctx.fillStyle = '#f29ac0';
      ctx.fillRect(x - 15, y - 5, 30, 10);
      ctx.fillRect(x - 5, y - 15, 10, 30);
      ctx.fillStyle = '#ffc83d';
      ctx.fillRect(x - 5, y - 5, 10, 10);
    }
  },
});
