import { Button, CircleShape, Dialog, Entity, Label, RectangleShape, clamp } from 'waggle-engine';
import type { Engine, Input, SceneScope } from 'waggle-engine';
import { Physics, loadPhysics } from './physics.js';

export const VIEW = { width: 360, height: 540 };
const PEDESTAL = { x: 156, y: 470, width: 48, height: 70, fill: '#59617a' };
/** In the order in which they come. One without a height is a ball. */
const PIECES = [
  { width: 170, height: 18, fill: '#e8892b' },
  { width: 44, height: 44, fill: '#ffcf3f' },
  { width: 44, height: 44, fill: '#ffcf3f' },
  { width: 40, fill: '#f48fb8' },
  { width: 16, height: 140, fill: '#6fb04f' },
  { width: 60, height: 30, fill: '#4a9bd1' },
  { width: 30, height: 70, fill: '#8b5fd6' },
];
const AIM_SPEED = 140; // pixels a second
const CLEARANCE = 12; // pixels between the piece in hand and the top of the stack

/** Starts the puzzle, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine): Promise<void> {
  await loadPhysics();
  engine.start({ enter: play });
}

function play(scope: SceneScope): void {
  const { engine, stage, hud } = scope;
  const physics = new Physics(scope);
  const pedestal = stage.add(new RectangleShape(PEDESTAL));
  physics.add(pedestal, 'fixed');
  const dropped: Entity[] = [];
  let held: Entity | undefined;
  let aimX = VIEW.width / 2;
  let isDragging = false;
  let isOver = false;

  const count = hud.add(new Label('', { name: 'count', x: 16, y: 26 }));
  hud
    .add(new Button('Turn', { x: 264, y: 12, width: 84, height: 48, focusable: false }))
    .on('click', turn);
  takeNext();
  stage.add(new Entity({ update }));

  function update(dt: number, input: Input): void {
    if (isOver) return;
    physics.step(dt);
    aim(input, dt);
    if (dropped.some((piece) => piece.centerY > VIEW.height)) end('It fell');
    else if (!held && physics.isAtRest) takeNext();
  }

  function takeNext(): void {
    count.text = `${dropped.length} of ${PIECES.length}`;
    const next = PIECES[dropped.length];
    if (!next) return end('It stands!');
    const { width, height, fill } = next;
    const shape = height ? new RectangleShape(next) : new CircleShape({ radius: width / 2, fill });
    held = stage.add(shape);
    held.name = `piece ${dropped.length + 1}`;
    hover(held);
  }

  function turn(): void {
    if (held) held.rotation = held.rotation ? 0 : Math.PI / 2;
  }

  function aim(input: Input, dt: number): void {
    const { pointer } = input;
    if (pointer.wasPressed()) isDragging = true;
    if (isDragging) aimX = pointer.worldX;
    aimX +=
      (Number(input.isPressed('ArrowRight')) - Number(input.isPressed('ArrowLeft'))) *
      AIM_SPEED *
      dt;
    aimX = clamp(aimX, 20, VIEW.width - 20);
    if (input.wasPressed('ArrowUp')) turn();
    const isLetGo = isDragging && !pointer.isPressed();
    if (isLetGo) isDragging = false;
    if (!held) return;

    hover(held);
    if (!isLetGo && !input.wasPressed('Space')) return;
    physics.add(held, 'dynamic');
    dropped.push(held);
    held = undefined;
  }

  function hover(piece: Entity): void {
    const top = Math.min(pedestal.y, ...dropped.map((each) => each.worldBounds().y));
    piece.centerX = aimX;
    piece.centerY = top - CLEARANCE - (piece.rotation ? piece.width : piece.height) / 2;
  }

  function end(title: string): void {
    isOver = true;
    const dialog = hud.add(new Dialog(title, { name: title, dismissible: false }));
    dialog.add(new Button('Again')).on('click', () => engine.start({ enter: play }));
  }
}
