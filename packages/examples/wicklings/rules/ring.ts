import { Entity, cos, notState, sin, type Point, type Renderer } from 'waggle-engine';

const DOT_SPACING = 5; // pixels

/** A circle of dots around its `x`, `y`, which light up clockwise from the top. */
export class Ring extends Entity {
  radius: number;
  /** The share of the dots that are lit. */
  progress = 1;
  /** The side of a lit dot, in pixels. */
  thickness = 3;
  /** As #rrggbb. */
  readonly color: string;
  private readonly dimColor: string;
  private readonly dot = notState({ x: 0, y: 0, width: 2, height: 2 });

  constructor({ x, y }: Point, radius: number, color: string) {
    super({ x, y });
    this.radius = radius;
    this.color = color;
    this.dimColor = `${color}90`;
  }

  override paint(renderer: Renderer): void {
    const { dot } = this;
    const count = Math.ceil((this.radius * Math.PI * 2) / DOT_SPACING);
    for (let i = 0; i < count; i++) {
      const angle = (i / count) * Math.PI * 2;
      const isLit = i < count * this.progress;
      dot.width = dot.height = isLit ? this.thickness : 2;
      dot.x = Math.round(sin(angle) * this.radius) - 1;
      dot.y = Math.round(-cos(angle) * this.radius);
      renderer.fillRect('#1b123090', dot);
      dot.y--;
      renderer.fillRect(isLit ? this.color : this.dimColor, dot);
    }
  }
}
