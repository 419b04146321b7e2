// Draws what a stamp's key describes on a real 2D context, and works out how far that reaches.

import type { Rect } from '../../core/geometry/index.js';
import { Extent, strokeReach } from './extent.js';
import type { StampKey } from './stamp-key.js';

type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
type Call = [method: string, ...values: unknown[]];

/** Draws it in the context's present space, and in any `color` in place of its own. */
export function paintKey(ctx: Context, key: StampKey, color?: string): void {
  const { text, x, y } = key;
  setFont(ctx, key);
  ctx.lineWidth = key.lineWidth;
  ctx.lineJoin = key.lineJoin;
  ctx.beginPath();
  for (const [method, ...values] of callsOf(key)) ctx[method as 'closePath'](...(values as []));
  for (const verb of ['stroke', 'fill'] as const) {
    if (!key[verb]) continue;
    ctx[`${verb}Style`] = color ?? key[verb];
    if (text === undefined) ctx[verb]();
    else ctx[`${verb}Text`](text, x, y);
  }
}

/** The pixels that its stamp needs, around the origin of its space. `ctx` measures its letters. */
export function areaOf(ctx: Context, key: StampKey): Rect {
  const scale = { a: key.scaleX, b: 0, c: 0, d: key.scaleY, e: 0, f: 0 };
  const shape = new Extent();
  setFont(ctx, key);
  if (key.text !== undefined) shape.addCall(ctx, 'fillText', [key.text, key.x, key.y], scale);
  for (const [method, ...values] of callsOf(key)) {
    // An array of radii could change unseen.
    if (values.some((value) => typeof value === 'object')) shape.addAll();
    else shape.addCall(ctx, method, values, scale);
  }
  const ink = new Extent();
  ink.addExtent(shape, 2 + strokeReach(key, scale));
  return ink.toPixels();
}

function setFont(ctx: Context, { font, direction }: StampKey): void {
  ctx.font = font;
  ctx.textAlign = 'left';
  ctx.textBaseline = 'middle';
  ctx.direction = direction;
}

function callsOf({ path, pathLength }: StampKey): Call[] {
  const calls: Call[] = [];
  for (const value of path.slice(0, pathLength)) {
    if (typeof value === 'string') calls.push([value]);
    else calls.at(-1)!.push(value);
  }
  return calls;
}
