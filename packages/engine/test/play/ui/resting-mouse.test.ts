import { expect, test } from 'vitest';
import {
  Button,
  CollisionWorld,
  Column,
  Engine,
  Entity,
  Interactable,
  UIInteraction,
  UIPlugin,
  tween,
} from 'waggle-engine';

/** The mouse rests at (50, 50), just inside the far corner of a box in a group. */
function setUp<T extends Entity>(box: T) {
  const engine = Engine.headless({ width: 400, height: 300 });
  engine.use(UIPlugin);
  const group = engine.stage.add(new Entity());
  group.add(box).set(Interactable);
  engine.input.queue({
    type: 'pointer',
    action: 'move',
    id: 1,
    kind: 'mouse',
    x: 50,
    y: 50,
    button: 0,
  });
  const isHovered = () => (engine.step(3), box.get(UIInteraction)!.hovered);
  expect(isHovered()).toBe(true);
  return { engine, group, box, isHovered };
}
type Game = ReturnType<typeof setUp<Entity>>;

test.each<[string, (game: Game) => unknown]>([
  ['x', ({ box }) => (box.x = -9)],
  ['y', ({ box }) => (box.y = -9)],
  ['width', ({ box }) => (box.width = 9)],
  ['height', ({ box }) => (box.height = 9)],
  ['rotation', ({ box }) => (box.rotation = 0.7)],
  ['scaleX', ({ box }) => (box.scaleX = 0.5)],
  ['scaleY', ({ box }) => (box.scaleY = 0.5)],
  ['its parent', ({ group }) => (group.x = 99)],
  ['a new parent', ({ engine, box }) => engine.hud.add(new Entity({ x: 99 })).add(box)],
  ["the camera's x", ({ engine }) => (engine.camera.x = 99)],
  ["the camera's y", ({ engine }) => (engine.camera.y = 99)],
  ['the zoom', ({ engine }) => (engine.camera.zoom = 0.5)],
  ['a tween', ({ box }) => tween(box, { x: 99 }, { duration: 0.01 })],
  [
    'a collision move',
    ({ box }) => ((world) => world.move(world.add(box), 99, 0))(new CollisionWorld()),
  ],
  ['visibility', ({ group }) => (group.visible = false)],
])('a resting mouse notices a change of %s', (_, change) => {
  const game = setUp(new Entity({ width: 55, height: 55 }));
  change(game);
  expect(game.isHovered()).toBe(false);
});

test("a resting mouse notices a widget's new size, from code or from layout", () => {
  const button = setUp(new Button('Go', { width: 99, height: 99 }));
  button.box.height = 9;
  expect(button.isHovered()).toBe(false);

  const column = setUp(new Column({ children: [new Entity({ width: 99, height: 99 })] }));
  column.box.destroyChildren();
  expect(column.isHovered()).toBe(false);
});
