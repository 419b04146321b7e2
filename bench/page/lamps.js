// Twenty lights with shadows, and the canvas code that a game would write for them by hand.
import { HEIGHT, TILE, WIDTH, noise, tileAt } from './world.js';

export const AMBIENT = '#223';
export const RADIUS = 120;
/** The layer of the map whose tiles cast shadows. */
export const WALLS = 2;

const COLORS = [
  [255, 200, 120],
  [120, 160, 255],
  [140, 255, 160],
];

/** In view coordinates. */
export function createLamps() {
  return Array.from({ length: 20 }, (_, i) => {
    const rgb = COLORS[i % COLORS.length];
    const [x, y] = [WIDTH, HEIGHT].map((side, axis) => Math.floor(noise(i, axis) * side));
    return { x, y, rgb, color: `rgb(${rgb})` };
  });
}

function createContext(width, height) {
  return new OffscreenCanvas(width, height).getContext('2d');
}

function paintGlow(rgb) {
  const ctx = createContext(RADIUS * 2, RADIUS * 2);
  const gradient = ctx.createRadialGradient(RADIUS, RADIUS, 0, RADIUS, RADIUS, RADIUS);
  for (let at = 0; at <= 1; at += 1 / 16) {
    gradient.addColorStop(at, `rgb(${rgb.map((level) => level * (1 - at * at * (3 - 2 * at)))})`);
  }
  ctx.fillStyle = gradient;
  ctx.fillRect(0, 0, RADIUS * 2, RADIUS * 2);
  return ctx.canvas.transferToImageBitmap();
}

/** The edge's ends are measured from the light. It casts a shadow only if it faces that. */
function traceShadow(ctx, x1, y1, x2, y2) {
  if (x1 * y2 - y1 * x2 >= 0) return;
  const far1 = (RADIUS * 2) / Math.hypot(x1, y1);
  const far2 = (RADIUS * 2) / Math.hypot(x2, y2);
  const middleX = y1 * far1 - y2 * far2;
  const middleY = x2 * far2 - x1 * far1;
  const farMiddle = (RADIUS * 2) / Math.hypot(middleX, middleY);
  ctx.moveTo(RADIUS + x1, RADIUS + y1);
  ctx.lineTo(RADIUS + x2, RADIUS + y2);
  ctx.lineTo(RADIUS + x2 * far2, RADIUS + y2 * far2);
  ctx.lineTo(RADIUS + middleX * farMiddle, RADIUS + middleY * farMiddle);
  ctx.lineTo(RADIUS + x1 * far1, RADIUS + y1 * far1);
}

function traceShadows(ctx, x, y) {
  const first = (position) => Math.max(0, Math.floor((position - RADIUS) / TILE));
  for (let row = first(y); row * TILE < y + RADIUS; row++) {
    for (let column = first(x); column * TILE < x + RADIUS; column++) {
      if (!tileAt(WALLS, column, row)) continue;
      const left = column * TILE - x;
      const top = row * TILE - y;
      traceShadow(ctx, left, top, left + TILE, top);
      traceShadow(ctx, left + TILE, top, left + TILE, top + TILE);
      traceShadow(ctx, left + TILE, top + TILE, left, top + TILE);
      traceShadow(ctx, left, top + TILE, left, top);
    }
  }
}

/** Returns a function that lights a context in view coordinates. */
export function lightByHand(lamps, scroll) {
  const glows = new Map(COLORS.map((rgb) => [rgb, paintGlow(rgb)]));
  const all = createContext(WIDTH, HEIGHT);
  const one = createContext(RADIUS * 2, RADIUS * 2);
  return (ctx) => {
    all.globalCompositeOperation = 'source-over';
    all.fillStyle = AMBIENT;
    all.fillRect(0, 0, WIDTH, HEIGHT);
    all.globalCompositeOperation = 'lighter';
    for (const { x, y, rgb } of lamps) {
      one.drawImage(glows.get(rgb), 0, 0);
      one.beginPath();
      traceShadows(one, scroll.x + x, scroll.y + y);
      one.fill();
      all.drawImage(one.canvas, x - RADIUS, y - RADIUS);
    }
    ctx.globalCompositeOperation = 'multiply';
    ctx.drawImage(all.canvas, 0, 0);
  };
}
