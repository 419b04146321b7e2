// Many small things as plain numbers. A surface that can takes them all at once, which spares the
// calls for each. On any other they are drawn one by one.

import {
  Quad,
  heightOf,
  isWholeFrame,
  widthOf,
  type DrawState,
  type Swarm,
} from '../../core/graphics/seams.js';
import type { Frame, Renderer } from '../../core/graphics/index.js';
import { SHADE } from '../tint/seams.js';

/** The numbers of each quad in a swarm. */
export const SWARM_WORDS = 8;
/** Fewer than this are not worth the draw call of their own that a swarm costs. */
const MIN_AT_ONCE = 256;
/** What every GPU can do in one draw call: this many textures, each of this side. */
const MAX_LOOKS = 16;
const MAX_SIDE = 2048;
const UNIT = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new Quad(), { width: 1, height: 1 });

/** Draws with the present blend mode and tint. It changes the renderer's matrix and alpha. */
export function drawSwarm(swarm: Readonly<Swarm>, renderer: Renderer): void {
  if (renderer.surface.drawSwarm && isSimple(swarm, renderer.state)) drawAtOnce(swarm, renderer);
  else drawOneByOne(swarm, renderer);
}

function drawAtOnce(swarm: Readonly<Swarm>, renderer: Renderer): void {
  const { surface, state } = renderer;
  surface.end?.();
  state.alpha = 1;
  for (let i = 0; i < swarm.looks.length; i++) {
    const look = swarm.looks[i]!;
    if (typeof look === 'string') surface.fillRect(UNIT, renderer.color(look), state);
    else surface.drawFrame(UNIT, look, renderer);
  }
  surface.drawSwarm!(swarm);
  renderer.drawCount += swarm.count;
}

function drawOneByOne({ quads, count, looks }: Readonly<Swarm>, renderer: Renderer): void {
  const { state } = renderer;
  const { matrix } = state;
  for (let at = 0; at < count * SWARM_WORDS; at += SWARM_WORDS) {
    matrix.a = quads[at]!;
    matrix.b = quads[at + 1]!;
    matrix.c = quads[at + 2]!;
    matrix.d = quads[at + 3]!;
    matrix.e = quads[at + 4]!;
    matrix.f = quads[at + 5]!;
    state.alpha = quads[at + 6]!;
    const look = looks[quads[at + 7]!]!;
    if (typeof look === 'string') renderer.fillRect(look, UNIT);
    else renderer.drawFrame(look, UNIT);
  }
}

/** A game's own tint may give any frame. */
function isSimple({ count, looks }: Readonly<Swarm>, { tint }: DrawState): boolean {
  const isPlain = !tint || SHADE in tint;
  return isPlain && count >= MIN_AT_ONCE && looks.length <= MAX_LOOKS && looks.every(isOneQuad);
}

function isOneQuad(look: Frame | string): boolean {
  if (typeof look === 'string') return true;
  const { image, width, height } = look;
  const fits = Math.max(widthOf(image), heightOf(image)) <= MAX_SIDE;
  return fits && width * height > 0 && isWholeFrame(look);
}
