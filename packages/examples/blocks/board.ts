import { Entity, flash, tween, type Point } from 'waggle-engine';
import { CELL, createBlock, createSquare, type Piece } from './piece.js';
import { Grid, SIZE, SQUARES, pointsFor, shift } from './rules.js';

/** Shows the grid, and turns pixels into its squares. */
export class Board extends Entity {
  readonly grid = new Grid<Entity>();
  private readonly shadow = this.add(new Entity({ name: 'shadow', alpha: 0.35, depth: 1 }));

  constructor(at: Point) {
    super({ name: 'board', ...at, width: SIZE * CELL, height: SIZE * CELL });
    for (const square of SQUARES) this.add(createSquare(square, '#2c3245'));
  }

  /** The square on which the piece's top left would land, if it fits there. */
  landingOf(piece: Piece): Point | undefined {
    const corner = this.toLocal(piece.blocks.worldBounds());
    const at = { x: Math.round(corner.x / CELL), y: Math.round(corner.y / CELL) };
    return this.grid.fits(piece.pattern, at) ? at : undefined;
  }

  /** Shows where a piece would land, or with null shows nothing. */
  preview(piece: Piece | null): void {
    this.shadow.destroyChildren();
    const at = piece && this.landingOf(piece);
    if (!at) return;
    for (const square of shift(piece.pattern, at))
      this.shadow.add(createSquare(square, piece.color));
  }

  /** Puts the piece's blocks down, clears the full lines, and returns the points. */
  place({ pattern, color }: Piece, at: Point): number {
    for (const square of shift(pattern, at))
      this.grid.set(square, this.add(createBlock(square, color)));
    const { lines, removed } = this.grid.clearLines();
    removed.forEach((block, index) => {
      flash(block);
      tween(
        block,
        { scaleX: 0, scaleY: 0, rotation: 1 },
        { delay: index * 0.02, ease: 'backIn', onEnd: () => block.destroy() },
      );
    });
    if (lines > 1) this.engine?.camera.shake(4, 0.25);
    return pointsFor(pattern, lines);
  }
}
