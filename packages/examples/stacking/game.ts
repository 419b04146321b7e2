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
/** The stack must stay below it, which takes more than piling the pieces up. */
const LIMIT = { y: 270, width: VIEW.width, height: 2, fill: '#e8483f' };
const AIM_SPEED = 140; // pixels a second
const CLEARANCE = 12; // pixels between the piece in hand and the top of the stack

/** Starts the puzzle, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine): Promise<void> {
  await loadPhysics();
  begin(engine);
}

function begin(engine: Engine): void {
  engine.start({ enter: (scope) => void scope.stage.add(new Puzzle(scope)) });
}

class Puzzle extends Entity {
  private readonly scope: SceneScope;
  private readonly physics: Physics;
  private readonly count: Label;
  private readonly dropped: Entity[] = [];
  private held: Entity | undefined;
  private aimX = VIEW.width / 2;
  private isDragging = false;
  private isOver = false;

  constructor(scope: SceneScope) {
    super({ name: 'puzzle' });
    this.scope = scope;
    this.physics = new Physics(scope);
    this.physics.add(this.add(new RectangleShape(PEDESTAL)), 'fixed');
    this.add(new RectangleShape(LIMIT));
    this.add(new Label('Stay below', { x: 8, y: LIMIT.y + 6, color: '#ff9d8a' }));

    this.count = scope.hud.add(new Label('', { name: 'count', x: 16, y: 26 }));
    const turn = new Button('Turn', { x: 264, y: 12, width: 84, focusable: false });
    scope.hud.add(turn).on('click', () => this.#turn());
    this.#takeNext();
  }

  override update(dt: number, input: Input): void {
    if (this.isOver) return;
    this.physics.step(dt);
    this.#aim(input, dt);
    if (this.dropped.some((piece) => piece.centerY > VIEW.height)) this.#end('It fell');
    else if (!this.held && this.physics.isAtRest) this.#takeNext();
  }

  #top(): number {
    return Math.min(PEDESTAL.y, ...this.dropped.map((piece) => piece.worldBounds().y));
  }

  #takeNext(): void {
    const { length } = this.dropped;
    this.count.text = `${length} of ${PIECES.length}`;
    const next = PIECES[length];
    if (this.#top() < LIMIT.y) return this.#end('Too high');
    if (!next) return this.#end('It stands!');
    const { width, height, fill } = next;
    const shape = height ? new RectangleShape(next) : new CircleShape({ radius: width / 2, fill });
    shape.name = `piece ${length + 1}`;
    this.held = this.add(shape);
    this.#hover(shape);
  }

  #turn(): void {
    if (this.held) this.held.rotation = this.held.rotation ? 0 : Math.PI / 2;
  }

  #aim(input: Input, dt: number): void {
    const { pointer } = input;
    if (pointer.wasPressed()) this.isDragging = true;
    // The browser has taken the touch, as for a swipe from the edge. The player has not let go.
    if (pointer.cancelled && !pointer.isPressed()) this.isDragging = false;
    if (this.isDragging) this.aimX = pointer.worldX;
    const direction = Number(input.isPressed('ArrowRight')) - Number(input.isPressed('ArrowLeft'));
    this.aimX = clamp(this.aimX + direction * AIM_SPEED * dt, 20, VIEW.width - 20);
    if (input.wasPressed('ArrowUp')) this.#turn();
    const isLetGo = this.isDragging && !pointer.isPressed();
    if (isLetGo) this.isDragging = false;
    if (!this.held) return;

    this.#hover(this.held);
    if (!isLetGo && !input.wasPressed('Space')) return;
    this.physics.add(this.held, 'dynamic');
    this.dropped.push(this.held);
    this.held = undefined;
  }

  #hover(piece: Entity): void {
    piece.centerX = this.aimX;
    piece.centerY = this.#top() - CLEARANCE - (piece.rotation ? piece.width : piece.height) / 2;
  }

  #end(title: string): void {
    const { engine, hud } = this.scope;
    this.isOver = true;
    const dialog = hud.add(new Dialog(title, { name: title, dismissible: false }));
    dialog.add(new Button('Again')).on('click', () => begin(engine));
  }
}
