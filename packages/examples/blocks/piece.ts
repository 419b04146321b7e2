import {
  Draggable,
  Entity,
  RectangleShape,
  tween,
  type Point,
  type Random,
  type Task,
} from 'waggle-engine';
import { parsePattern, type Pattern } from './rules.js';

/** The side of a square, in pixels. */
export const CELL = 40;
const TRAY_SCALE = 0.55;
/** A piece's box is larger than any pattern, so that a thumb cannot miss a small one. */
const GRIP = CELL * 5;

const KINDS = [
  { color: '#ffc83d', patterns: ['#', '## ##', '## ##', '### ### ###'] },
  { color: '#4fd1c5', patterns: ['##', '# #', '###', '# # #', '####', '# # # #'] },
  { color: '#ff7a8a', patterns: ['## #.', '## .#', '#. ##', '.# ##'] },
  { color: '#a78bfa', patterns: ['### .#.', '.#. ###', '#. ## #.', '.# ## .#'] },
  { color: '#60a5fa', patterns: ['#. #. ##', '## .# .#', '### #..', '..# ###'] },
];

export function createSquare({ x, y }: Point, fill: string): RectangleShape {
  const side = CELL - 4;
  return new RectangleShape({
    x: x * CELL + 2,
    y: y * CELL + 2,
    width: side,
    height: side,
    cornerRadius: 7,
    fill,
  });
}

/** A square with a shine. */
export function createBlock(at: Point, color: string): Entity {
  const block = createSquare(at, color);
  block.add(new RectangleShape({ x: 4, y: 4, width: 28, height: 12, cornerRadius: 4, alpha: 0.3 }));
  return block;
}

export class Piece extends Entity {
  readonly pattern: Pattern;
  readonly color: string;
  /** What is seen of it, in the middle of its box. */
  readonly blocks: Entity;
  private readonly home: Point;
  private motion: Task | undefined;

  /** `center` is its place in the tray. */
  constructor(random: Random, center: Point) {
    const home = { x: center.x - GRIP / 2, y: center.y - GRIP / 2 };
    super({ ...home, width: GRIP, height: GRIP, scaleX: 0, scaleY: 0 });
    this.home = home;
    const { color, patterns } = random.pick(KINDS);
    this.color = color;
    this.pattern = parsePattern(random.pick(patterns));

    const width = CELL * (1 + Math.max(...this.pattern.map(({ x }) => x)));
    const height = CELL * (1 + Math.max(...this.pattern.map(({ y }) => y)));
    this.blocks = this.add(
      new Entity({ x: (GRIP - width) / 2, y: (GRIP - height) / 2, width, height }),
    );
    for (const at of this.pattern) this.blocks.add(createBlock(at, color));
    this.set(Draggable, { dragThreshold: 0 });
    this.goHome();
  }

  /** Grows to the board's scale, and rises by `lift` pixels so that a finger does not hide it. */
  pickUp(lift: number): void {
    this.motion?.cancel();
    this.scaleX = this.scaleY = 1;
    this.blocks.centerY = GRIP / 2 - lift;
  }

  goHome(): void {
    this.blocks.centerY = GRIP / 2;
    const end = { ...this.home, scaleX: TRAY_SCALE, scaleY: TRAY_SCALE };
    this.motion = tween(this, end, { duration: 0.2, ease: 'backOut' });
  }
}
