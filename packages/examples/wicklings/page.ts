// All that touches the page: its canvases, its address, its date and its clipboard.

import { Engine } from 'waggle-engine';
import { chooseRenderer } from '../choose-renderer.js';
import type { Address, Rooms } from './outside.js';
import { readSeed } from './rules/seed.js';
import { playSideBySide } from './screens/side-by-side.js';
import { VIEW, setUp } from './set-up.js';

export async function openPage(rooms?: Rooms): Promise<void> {
  const canvas = document.querySelector('canvas')!;
  const asked = new URLSearchParams(location.search);

  function openSideBySide(seed: string): void {
    const view = document.createElement('div');
    canvas.parentElement!.after(view);
    const second = createEngine(view.appendChild(document.createElement('canvas')));
    second.signal.addEventListener('abort', () => view.remove());
    void playSideBySide(game, second, seed);
  }

  const game = await setUp(createEngine(canvas), {
    // eslint-disable-next-line no-restricted-globals -- Read once, and given to the game as data.
    today: new Date().toISOString().slice(0, 10),
    address: { seed: readSeed(asked.get('seed')), room: asked.get('room') ?? undefined },
    rooms,
    page: { linkTo, remember, share, openSideBySide },
  });
}

function createEngine(canvas: HTMLCanvasElement): Engine {
  const renderer = chooseRenderer();
  return new Engine(canvas, { ...VIEW, fit: 'expand', pixelArt: true, maxPixelRatio: 2, renderer });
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
