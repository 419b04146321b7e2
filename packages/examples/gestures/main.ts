import { CircleShape, Engine, GesturePlugin, RectangleShape, Text } from 'waggle-engine';
import { clamp, tween, zoomAt, type Point } from 'waggle-engine';

const CELL = 60;
const CELLS = 7;
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 480,
  height: 480,
  fit: 'expand',
  background: '#1f2330',
});
const { camera, stage } = engine;
const gestures = engine.use(GesturePlugin);

for (let row = 0; row < CELLS; row++) {
  for (let column = 0; column < CELLS; column++) {
    const fill = (row + column) % 2 ? '#2b3147' : '#363e5a';
    stage.add(
      new RectangleShape({ x: column * CELL, y: row * CELL, width: CELL, height: CELL, fill }),
    );
  }
}
const piece = stage.add(new CircleShape({ x: 3 * CELL, y: 3 * CELL, radius: 30, fill: '#ffc83d' }));
const status = engine.hud.add(new Text('Try a gesture', { x: 16, y: 8, font: '20px sans-serif' }));

/** Slides the piece to the cell that holds a point of the world. */
function moveTo({ x, y }: Point): void {
  const snap = (value: number): number => clamp(Math.floor(value / CELL), 0, CELLS - 1) * CELL;
  tween(piece, { x: snap(x), y: snap(y) }, { duration: 0.12 });
}

/** Zooms so that what lies under the fingers stays under them. */
function panAndZoom(pan: Point, pinch: number, center: Point): void {
  camera.x -= pan.x / camera.zoom;
  camera.y -= pan.y / camera.zoom;
  zoomAt(camera, center, clamp(camera.zoom * pinch, 0.5, 4));
}

function resetView(): void {
  camera.zoom = 1;
  camera.x = (CELLS * CELL - engine.width) / 2;
  camera.y = (CELLS * CELL - engine.height) / 2;
}
resetView();
engine.on('resize', resetView);

engine.start({
  update() {
    const { tap, doubleTap, longPress, swipe, pan, pinch, center } = gestures;
    if (doubleTap) {
      status.text = 'Double tap';
      resetView();
    } else if (tap) {
      status.text = 'Tap';
      moveTo(camera.toWorld(tap));
    } else if (longPress) {
      status.text = 'Long press';
      piece.fill = piece.fill === '#ffc83d' ? '#5fe0a8' : '#ffc83d';
    } else if (swipe) {
      status.text = `Swipe ${swipe.direction}`;
      const [x, y] = WAYS[swipe.direction];
      moveTo({ x: piece.centerX + x * CELL, y: piece.centerY + y * CELL });
    } else if (pinch !== 1 || pan.x || pan.y) {
      panAndZoom(pan, pinch, center);
      status.text = `Pan and pinch: ${Math.round(camera.zoom * 100)}%`;
    }
  },
});
