import type { JSHandle, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { openBlank, type BlankOptions, type Pixels } from '../../../../test-support/index.js';
import type { Engine, EngineOptions } from '../../src/index.js';

export type Game = JSHandle<Engine>;

export const CANVAS = '<canvas width="400" height="300" style="display: block"></canvas>';

/** An engine on the page's first canvas, wherever that is. It moves only when it is stepped. */
export function createGame(page: Page, options: EngineOptions = {}): Promise<Game> {
  return page
    .locator('canvas')
    .first()
    .evaluateHandle(
      (canvas: HTMLCanvasElement, options) => new window.waggle.Engine(canvas, options),
      options,
    );
}

export async function openGame(options: EngineOptions = {}, pageOptions: BlankOptions = {}) {
  const page = await openBlank({ html: CANVAS, ...pageOptions });
  return { page, game: await createGame(page, options) };
}

/** Replaces the body's content, with declarative shadow roots allowed. */
export function setBody(page: Page, html: string) {
  return page.evaluate((html) => {
    document.body.setHTMLUnsafe(html);
    scrollTo(0, 0);
  }, html);
}

/** Runs one step, and returns the input that the game saw in it. */
export function stepInput(game: Game) {
  return game.evaluate((engine) => {
    const { input } = engine;
    const { defineSystem } = window.waggle;
    const codes = ['Space', 'Enter', 'Tab', 'Digit1']
      .concat(['Down', 'Left', 'Right', 'Up'].map((side) => `Arrow${side}`))
      .concat([...'ADKSW'].map((letter) => `Key${letter}`))
      .concat(['AltLeft', 'AltRight', 'ControlLeft', 'MetaLeft', 'ShiftLeft', 'ShiftRight']);
    const buttons = [0, 1, 2];
    const describe = (pointer: typeof input.pointer) => ({
      kind: pointer.kind,
      x: pointer.x,
      y: pointer.y,
      worldX: pointer.worldX,
      worldY: pointer.worldY,
      present: pointer.present,
      cancelled: pointer.cancelled,
      held: buttons.filter((button) => pointer.isPressed(button)),
      pressed: buttons.filter((button) => pointer.wasPressed(button)),
      released: buttons.filter((button) => pointer.wasReleased(button)),
    });
    const read = () => ({
      held: codes.filter((code) => input.isPressed(code)),
      pressed: codes.filter((code) => input.wasPressed(code)),
      released: codes.filter((code) => input.wasReleased(code)),
      pointer: describe(input.pointer),
      pointers: input.pointers.map(describe),
      wheel: { ...input.wheel },
    });
    let seen = read();
    const remove = engine.addSystem(defineSystem([], () => void (seen = read())));
    engine.step();
    remove();
    return seen;
  });
}

export async function heldKeys(game: Game) {
  return (await stepInput(game)).held;
}

/** The rectangle around the pixels of one color, or null if there are none. */
export function findColor(pixels: Pixels, color: string) {
  const { data, width } = pixels;
  const wanted = parseInt(color.slice(1), 16);
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let i = 0; i < data.length / 4; i++) {
    if (((data[i * 4]! << 16) | (data[i * 4 + 1]! << 8) | data[i * 4 + 2]!) !== wanted) continue;
    left = Math.min(left, i % width);
    right = Math.max(right, i % width);
    top = Math.min(top, (bottom = Math.floor(i / width)));
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Draws the game, and returns its canvas's bitmap. */
export async function renderPixels(game: Game): Promise<Pixels> {
  const url = await game.evaluate((engine) => (engine.render(), engine.canvas!.toDataURL()));
  const { width, height, data } = PNG.sync.read(Buffer.from(url.split(',')[1]!, 'base64'));
  const at = (x: number, y: number) =>
    `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
  return { width, height, data, at };
}
