import type { Matrix } from '../../../core/index.js';
import { TRAIL_STEPS, type Trail } from '../trails.js';

/** Steps from one dot to the next, so that their spacing shows the speed. */
const DOT_INTERVAL = 4;

export interface TrailLook {
  color: string;
  now: number;
  /** The length of a CSS pixel in the view. */
  cssPixel: number;
  /** From the trail's world to the view. */
  toView: Matrix;
}

/** A line with dots, which are filled up to now and hollow after it. */
export function drawTrail(ctx: CanvasRenderingContext2D, trail: Trail, look: TrailLook): void {
  const { color, now, cssPixel, toView } = look;
  const line = new Path2D();
  const past = new Path2D();
  const future = new Path2D();
  for (const point of trail) {
    if (Math.abs(point.step - now) > TRAIL_STEPS) continue;
    const { x, y } = toView.point(point);
    line.lineTo(x, y);
    if (point.step % DOT_INTERVAL && point.step !== now) continue;
    const dots = point.step > now ? future : past;
    const radius = cssPixel * (point.step === now ? 3.5 : 2.5);
    dots.moveTo(x + radius, y);
    dots.arc(x, y, radius, 0, Math.PI * 2);
  }

  const stroke = (path: Path2D, style: string, width: number): void => {
    ctx.strokeStyle = style;
    ctx.lineWidth = width * cssPixel;
    ctx.stroke(path);
  };
  ctx.lineJoin = ctx.lineCap = 'round';
  // A dark edge, to stand out on any picture.
  stroke(line, '#0008', 4.5);
  stroke(line, color, 2);
  ctx.fillStyle = color;
  ctx.fill(past);
  ctx.fillStyle = '#17161f';
  ctx.fill(future);
  stroke(future, color, 1.5);
}
