import { expect, test } from 'vitest';
import { Engine, Light, Lighting } from '../../../src/index.js';
import { Shining } from '../../../src/world/lighting/light.js';

test('an engine knows just the lights that are in its trees', () => {
  const engine = Engine.headless();
  const lights = ['a', 'b', 'c', 'd'].map((name) => engine.stage.add(new Light({ name })));
  lights[0]!.destroy();
  engine.hud.add(lights[3]!);
  lights[1]!.detach();
  engine.stage.add(lights[1]!);
  expect(
    engine.world
      .query(Shining)
      .rows.map(([light]) => light.name)
      .sort(),
  ).toEqual(['b', 'c', 'd']);
});

test('bad options are named', () => {
  expect(() => new Light({ radius: -1 })).toThrow(/radius must be/);
  expect(() => new Light({ softness: NaN })).toThrow(/softness must be/);
  expect(() => new Lighting({ faceDepth: -1 })).toThrow(/faceDepth must be/);
  expect(() => new Light({ color: 0xff0000 as never })).toThrow(/color must be a CSS color/);
  expect(() => new Lighting({ world: Engine.headless().world as never })).toThrow(
    /a CollisionWorld/,
  );
});
