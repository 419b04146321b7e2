import {
  Button,
  Dialog,
  Label,
  SaveSlot,
  UIEvents,
  after,
  keepState,
  type Engine,
  type SceneScope,
} from 'waggle-engine';
import { Board } from './board.js';
import { Piece } from './piece.js';

export const VIEW = { width: 360, height: 540 };
const TRAY = [66, 180, 294].map((x) => ({ x, y: 468 }));
const FINGER_LIFT = 80; // pixels

/** Starts a new game. It touches no DOM, so a headless engine runs it too. */
export function startGame(engine: Engine): void {
  engine.start({ enter: play });
}

function play(scope: SceneScope): void {
  const { engine, stage, hud } = scope;
  const events = engine.resource(UIEvents);
  const slot = new SaveSlot('waggle-blocks', {
    engine,
    version: 1,
    defaults: { best: 0 },
    validate: ({ best }) => Number.isFinite(best),
  });
  const points = keepState(scope, { score: 0, best: slot.load().best });

  const board = stage.add(new Board({ x: 20, y: 76 }));
  const scoreLabel = hud.add(
    new Label('0', { name: 'score', x: 22, y: 16, font: 'bold 40px system-ui' }),
  );
  const bestLabel = hud.add(
    new Label(`Best ${points.best}`, {
      x: 178,
      y: 34,
      width: 160,
      align: 'right',
      color: '#a9b0c3',
    }),
  );
  const pieces = keepState(scope, new Set<Piece>());
  deal();

  function deal(): void {
    for (const [index, center] of TRAY.entries()) {
      const piece = stage.add(new Piece(engine.random, center));
      piece.name = `piece ${index + 1}`;
      pieces.add(piece);
      events.on(piece, 'drag_start', ({ pointerKind }) => {
        piece.pickUp(pointerKind === 'touch' ? FINGER_LIFT : 0);
      });
      events.on(piece, 'drag_move', () => board.preview(piece));
      events.on(piece, 'drag_end', ({ cancelled }) => drop(piece, cancelled));
    }
  }

  function drop(piece: Piece, cancelled: boolean): void {
    board.preview(null);
    const at = board.landingOf(piece);
    if (!at || cancelled) return piece.goHome();

    addPoints(board.place(piece, at));
    pieces.delete(piece);
    piece.destroy();
    if (pieces.size === 0) deal();
    for (const other of pieces) other.alpha = board.grid.hasRoomFor(other.pattern) ? 1 : 0.3;
    if (![...pieces].some(({ pattern }) => board.grid.hasRoomFor(pattern))) after(scope, 0.8, end);
  }

  function addPoints(gained: number): void {
    const score = (points.score += gained);
    scoreLabel.text = String(score);
    if (score <= points.best) return;
    // Another tab may have done better since this one loaded.
    points.best = slot.update((saved) => ({ best: Math.max(saved.best, score) })).data.best;
    bestLabel.text = `Best ${points.best}`;
  }

  function end(): void {
    const dialog = hud.add(
      new Dialog('No room left', { message: `You scored ${points.score}.`, dismissible: false }),
    );
    dialog.add(new Button('Again')).on('click', () => startGame(engine));
  }
}
