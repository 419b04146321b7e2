import { expect, test } from 'vitest';
import { whyNotDrawn } from '../../src/devtools/why-not-drawn.js';
import { Engine, Entity, RectangleShape } from '../../src/index.js';

function setUp() {
  const engine = Engine.headless({ width: 200, height: 100 });
  const room = engine.stage.add(new Entity({ name: 'room', width: 50, height: 50 }));
  const shelf = room.add(new Entity({ name: 'shelf' }));
  const cup = shelf.add(new RectangleShape({ name: 'cup', x: 10, width: 8, height: 8 }));
  return { engine, room, shelf, cup };
}

type Change = (parts: ReturnType<typeof setUp>) => unknown;

function ask(change: Change) {
  const parts = setUp();
  change(parts);
  const absence = whyNotDrawn(parts.cup);
  return absence && `${absence.cause.name} ${absence.reason}`;
}

test.each<[string, Change]>([
  ['cup is hidden', ({ cup }) => (cup.visible = false)],
  ['room is hidden', ({ room, cup }) => (room.visible = cup.visible = false)],
  ['shelf has alpha 0', ({ shelf }) => (shelf.alpha = 0)],
  ['cup has no size: its height is 0', ({ cup }) => (cup.height = 0)],
  ['room has no size: its scale is 0', ({ room }) => (room.scaleY = 0)],
  ['shelf has NaN for its y', ({ shelf }) => (shelf.y = NaN)],
  ['cup is off screen, to the right', ({ cup }) => (cup.x = 200)],
  ['cup is off screen, above', ({ engine }) => (engine.camera.y = 8)],
  ['shelf puts it off screen, below', ({ shelf }) => (shelf.y = 100)],
  ['room clips it', ({ room, cup }) => ((room.clip = true), (cup.x = 60))],
  ['shelf is detached', ({ shelf }) => shelf.detach()],
  ['cup was destroyed', ({ room }) => room.destroy()],
])('%s', (answer, change) => {
  expect(ask(change)).toContain(answer);
});

test.each<[string, Change]>([
  ['as it is', () => {}],
  ['outside a parent that does not clip', ({ cup }) => (cup.x = 60)],
  ['raised out of a clip', ({ room, cup }) => ((room.clip = cup.raised = true), (cup.x = 60))],
  ['far away, with the camera there', ({ engine, cup }) => (cup.x = engine.camera.x = 900)],
  ['with no size and a draw of its own', ({ cup }) => ((cup.width = 0), (cup.draw = () => {}))],
])('it is drawn %s', (_, change) => {
  expect(ask(change)).toBeUndefined();
});
