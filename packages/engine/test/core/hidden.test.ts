import { expect, test } from 'vitest';
import { Engine, Entity, Joystick, tween } from 'waggle-engine';
import { placementOf, placementVersion } from '../../src/core/seams.js';

/** Gives an object fields of its own, as a game's subclass would. */
function withFields<T extends object>(instance: T, names: string) {
  const fields = Object.fromEntries(names.split(' ').map((name) => [name, `the game's ${name}`]));
  return { instance: Object.assign(instance, fields), fields };
}

test("an entity's hidden members leave their names to the game", () => {
  const engine = Engine.headless();
  const { instance, fields } = withFields(new Entity(), 'placement childList taskRunner joinTree');
  const child = instance.add(new Entity({ x: 1 }));
  tween(engine.stage.add(instance), { x: 10 }, { duration: 0.1 });
  engine.step(10);
  expect(child.worldBounds().x).toBe(11);
  expect(instance).toMatchObject(fields);
});

test("so do an engine's and a joystick's", () => {
  const engine = withFields(
    Engine.headless(),
    'schedule renderer scopes singletons stepping loopSpeed followsPage openScene emit redraw',
  );
  const { input, view } = engine.instance;
  const stick = withFields(new Joystick(null, input, {}, view), 'canvas input view detach toView');
  const held: boolean[] = [];
  engine.instance.start({ update: () => held.push(input.isPressed('ArrowRight')) });
  stick.instance.hold({ x: 1000, y: stick.instance.baseY });
  engine.instance.step();
  expect(held).toEqual([true]);
  expect(engine.instance).toMatchObject(engine.fields);
  expect(stick.instance).toMatchObject(stick.fields);
});

test('the placement version changes with every kind of move, and not at rest', () => {
  const engine = Engine.headless();
  const entity = engine.stage.add(new Entity());
  const changes = (act: () => unknown) => {
    const before = placementVersion(engine);
    act();
    return placementVersion(engine) !== before;
  };
  expect(changes(() => engine.step())).toBe(false);
  for (const key of 'x y width height rotation scaleX scaleY pivotX pivotY'.split(' ')) {
    expect(
      changes(() => (entity[key as 'x'] = 2)),
      key,
    ).toBe(true);
  }
  expect(changes(() => (placementOf(entity).edit().x = 3))).toBe(true);
  expect(changes(() => engine.hud.add(entity))).toBe(true);
  tween(entity, { x: 10 }, { duration: 1 });
  expect(changes(() => engine.step(2))).toBe(true);
});

test('an entity at rest is stepped once it is given an update, given a task, or thawed', () => {
  const engine = Engine.headless();
  const [given, tweened, holder] = [1, 2, 3].map(() => engine.stage.add(new Entity()));
  const held: Entity = holder!.add(new Entity({ update: () => held.x++ }));
  holder!.frozen = true;
  engine.step(2);
  given!.update = () => given!.x++;
  engine.step();
  expect(given!.x).toBe(1);
  tween(tweened!, { x: 1 }, { duration: 0.01 });
  engine.step();
  expect(tweened!.x).toBe(1);
  holder!.frozen = false;
  engine.step();
  expect(held.x).toBe(1);
});
