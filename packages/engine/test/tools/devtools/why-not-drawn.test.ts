import { expect, test } from 'vitest';
import { whyNotDrawn } from '../../../src/tools/devtools/why-not-drawn.js';
import {
  Background,
  Engine,
  Entity,
  Light,
  Lighting,
  ParticleEmitter,
} from '../../../src/index.js';
import { PolygonShape, RectangleShape, loadTilemap } from '../../../src/index.js';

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

function rain(options = {}) {
  const emitter = new ParticleEmitter(options);
  emitter.burst(5);
  return emitter;
}

class Painted extends Entity {
  override paint() {}
}

const LEVEL_LINE = [
  { x: 0, y: 0 },
  { x: 9, y: 0 },
];

test.each<[string, () => Entity]>([
  ['particles from a point', () => rain()],
  ['rain from above the view', () => rain({ y: -20, width: 200, height: 10 })],
  ['a background', () => new Background({ width: 8, height: 8 } as ImageBitmap)],
  ['a lighting', () => new Lighting()],
  ['a level line', () => new PolygonShape({ points: LEVEL_LINE, closed: false, stroke: 'red' })],
  ["a game's own paint", () => new Painted()],
])('the box says nothing against %s', (_, create) => {
  expect(whyNotDrawn(setUp().engine.stage.add(create()))).toBeUndefined();
});

test("a map's layers are drawn, and what a parallax layer carries may be anywhere", async () => {
  const { engine, cup } = setUp();
  const url = new URL('../../../../examples/public/tilemap/meadow.tmx', import.meta.url);
  const layers = engine.stage.add(await loadTilemap(url)).findLayers();
  expect(layers.map(whyNotDrawn)).toEqual(layers.map(() => undefined));
  layers[0]!.add(cup);
  engine.camera.x = 900;
  expect(whyNotDrawn(cup)?.reason).toBe('is off screen, to the left');
  layers[0]!.parallaxX = 0;
  expect(whyNotDrawn(cup)).toBeUndefined();
});

test('an emitter needs particles, and a light needs a lighting, a radius and a stage', () => {
  const { engine } = setUp();
  const reasonOf = (entity: Entity) => whyNotDrawn(entity)?.reason;
  expect(reasonOf(engine.stage.add(new ParticleEmitter()))).toBe('has no living particles');
  const light = engine.stage.add(new Light());
  expect(reasonOf(light)).toContain('needs a Lighting');
  engine.stage.add(new Lighting());
  expect(reasonOf(light)).toBeUndefined();
  expect(reasonOf(engine.stage.add(new Light({ radius: 0 })))).toContain('its radius is 0');
  expect(reasonOf(engine.hud.add(light))).toContain('is in a HUD');
});
