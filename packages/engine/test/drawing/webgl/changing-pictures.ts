// Runs in the page: each kind of picture, changed in each way that the platform allows.
import type { Engine, Picture } from '../../../src/index.js';
import '../views/tiny-games.js';

const { tiny, waggle } = window;
const { Entity, Sprite, createFrame, createTint } = waggle;

const BEFORE = ['rrgg', 'rwgb', 'bbyy', 'bwyr'];
const AFTER = ['gybw', 'ybwr', 'bwrg', 'wrgy'];
const SMALLER = ['gyb', 'ybw', 'bwr'];
const LARGER = ['gybwr', 'ybwrg', 'bwrgy', 'wrgyb', 'rgybw'];

type Canvas = HTMLCanvasElement | OffscreenCanvas;

function paint<T extends Canvas>(canvas: T, rows: string[]) {
  (canvas as OffscreenCanvas).getContext('2d')!.drawImage(tiny.art(...rows), 0, 0);
  return canvas;
}

function resize<T extends Canvas>(canvas: T, rows: string[]) {
  return paint(Object.assign(canvas, { width: rows.length, height: rows.length }), rows);
}

const canvas = (rows = BEFORE) => resize(document.createElement('canvas'), rows);
const offscreen = () => resize(new OffscreenCanvas(1, 1), BEFORE);

async function load(img: HTMLImageElement, rows: string[]) {
  // Unlike a data URL, this takes a while to load.
  const bytes = Uint8Array.from(atob(canvas(rows).toDataURL().split(',')[1]!), (it) =>
    it.charCodeAt(0),
  );
  img.src = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
  await img.decode();
  return img;
}

const img = () => load(document.body.appendChild(new Image()), BEFORE);

function kind<T extends Picture>(make: () => T | Promise<T>, change: (picture: T) => unknown) {
  return { make, change: change as (picture: Picture) => unknown };
}

const CHANGES = {
  'a canvas redrawn': kind(canvas, (it) => paint(it, AFTER)),
  'a canvas made smaller': kind(canvas, (it) => resize(it, SMALLER)),
  'a canvas made larger': kind(canvas, (it) => resize(it, LARGER)),
  'a canvas made empty': kind(canvas, (it) => (it.width = 0)),
  'an OffscreenCanvas redrawn': kind(offscreen, (it) => paint(it, AFTER)),
  'an OffscreenCanvas made smaller': kind(offscreen, (it) => resize(it, SMALLER)),
  'an OffscreenCanvas whose bitmap is taken': kind(offscreen, (it) => it.transferToImageBitmap()),
  'an OffscreenCanvas sent away': kind(
    () => new OffscreenCanvas(4, 4),
    (it) => structuredClone(it, { transfer: [it] }),
  ),
  'an img with a new src': kind(img, (it) => load(it, AFTER)),
  'an img with a smaller src': kind(img, (it) => load(it, SMALLER)),
  'an img with a larger src': kind(img, (it) => load(it, LARGER)),
  'an img styled small': kind(img, (it) => (it.style.width = '2px')),
  'an img styled to nothing': kind(img, (it) => (it.style.width = '0')),
  'a bitmap closed': kind(
    () => tiny.art(...BEFORE),
    (it) => it.close(),
  ),
};

const part = (picture: Picture) => createFrame(picture, { x: 2, y: 2, width: 2, height: 2 });
const corner = (picture: Picture) => createFrame(picture, { x: 0, y: 0, width: 2, height: 2 });
const tint = createTint({ color: '#ff0' });

/** The ways to show a picture. */
const USES: Record<string, (picture: Picture) => InstanceType<typeof Entity>[]> = {
  whole: (picture) => [new Sprite(picture)],
  tinted: (picture) => [new Sprite(picture, { tint })],
  frames: (picture) => [new Sprite(corner(picture)), new Sprite(part(picture), { x: 2 })],
  'tinted frame': (picture) => [new Sprite(part(picture), { tint })],
  'turned frame': (picture) => [new Sprite({ ...part(picture), rotated: true })],
  background: (picture) => [new waggle.Background(picture)],
  strip: (image) => [
    new waggle.Rope({
      image,
      thickness: 4,
      points: [
        { x: 0, y: 2 },
        { x: 4, y: 2 },
      ],
    }),
  ],
  drawImage: (picture) => [new Entity({ draw: (ctx) => ctx.drawImage(picture, 0, 0) })],
};

function gameOf(entities: InstanceType<typeof Entity>[], isWebgl: boolean) {
  const renderer = isWebgl ? waggle.webgl({ force: true }) : undefined;
  const game = tiny.game(5, 5, { background: '#000', renderer });
  for (const entity of entities) game.stage.add(entity);
  return game;
}

function look(game: Engine) {
  try {
    return tiny.spell(game);
  } catch (error) {
    return (error as Error).name;
  } finally {
    game.destroy();
  }
}

/**
 * Each use that shows something else after a change than it does on Canvas 2D in a game that never
 * drew the picture before, and so has nothing to remember.
 */
export async function findDifferences() {
  const differences = [];
  for (const [name, { make, change }] of Object.entries(CHANGES)) {
    const picture = await make();
    const cases = Object.entries(USES).map(([use, show]) => ({
      use,
      fresh: gameOf(show(picture), false),
      games: { canvas: gameOf(show(picture), false), webgl: gameOf(show(picture), true) },
    }));
    const render = () =>
      cases.flatMap(({ games }) => Object.values(games)).forEach((game) => game.render());
    render();
    const changing = change(picture);
    // A game draws on while an image loads.
    if (changing instanceof Promise) {
      await Promise.resolve();
      render();
    }
    await changing;
    for (const { use, fresh, games } of cases) {
      const expected = look(fresh);
      for (const [renderer, game] of Object.entries(games)) {
        const got = look(game);
        if (got !== expected)
          differences.push(`${name}, ${use}, ${renderer}: ${got}, not ${expected}`);
      }
    }
  }
  return differences;
}

/** A smoothed picture is shrunk through copies at half its size. Gives each renderer's two looks. */
export async function shrinkBeforeAndAfter() {
  const solid = (letter: string) => Array<string>(8).fill(letter.repeat(8));
  const picture = await load(new Image(), solid('r'));
  const games = [undefined, waggle.webgl({ force: true })].map((renderer) => {
    const game = tiny.game(1, 1, { renderer, pixelArt: false });
    game.stage.add(new Sprite(picture, { width: 1, height: 1 }));
    return game;
  });
  const before = games.map((game) => tiny.spell(game));
  await load(picture, solid('g'));
  return games.map((game, i) => before[i] + look(game));
}
