// All that touches the page: its canvases, its address, its date and its clipboard.

import { Engine } from 'waggle-engine';
import { chooseRenderer } from '../choose-renderer.js';
import type { Address, Rooms } from './outside.js';
import { isSeed } from './rules/seed.js';
import { playSideBySide } from './screens/side-by-side.js';
import { VIEW, setUp } from './set-up.js';

export async function openPage(rooms?: Rooms): Promise<void> {
  const canvas = document.querySelector('canvas')!;
  const asked = new URLSearchParams(location.search);
  const seed = asked.get('seed')?.toUpperCase() ?? '';

  function openSideBySide(seed: string): void {
    const view = document.createElement('div');
    canvas.parentElement!.after(view);
    const second = createEngine(view.appendChild(document.createElement('canvas')));
    second.signal.addEventListener('abort', () => view.remove());
    passOn('Space', game.engine, second.signal);
    passOn('Enter', second, second.signal);
    void playSideBySide(game, second, seed);
  }

  const game = await setUp(createEngine(canvas), {
    // eslint-disable-next-line no-restricted-globals -- Read once, and given to the game as data.
    today: new Date().toISOString().slice(0, 10),
    address: { seed: isSeed(seed) ? seed : undefined, room: asked.get('room') ?? undefined },
    rooms,
    page: { linkTo, remember, share, openSideBySide },
  });
}

function createEngine(canvas: HTMLCanvasElement): Engine {
  const renderer = chooseRenderer();
  return new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true, maxPixelRatio: 2, renderer });
}

/** While a button of one view has the page's focus, the other would not hear Space or Enter. */
function passOn(code: string, { input }: Engine, signal: AbortSignal): void {
  for (const type of ['keydown', 'keyup'] as const) {
    const pass = (event: KeyboardEvent): unknown =>
      event.code === code && input.setKey(code, type === 'keydown');
    addEventListener(type, pass, { signal });
  }
  signal.addEventListener('abort', () => input.setKey(code, false));
}

function linkTo({ seed, room }: Address): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ seed, room })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

function remember(address: Address): void {
  history.replaceState(null, '', linkTo(address));
}

/** A phone offers its apps. A page on plain HTTP can do neither, so the link is always shown too. */
async function share(url: string): Promise<boolean> {
  const isPhone = !!navigator.share && matchMedia('(pointer: coarse)').matches;
  try {
    await (isPhone ? navigator.share({ url }) : navigator.clipboard.writeText(url));
    return !isPhone;
  } catch {
    return false;
  }
}
