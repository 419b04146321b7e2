import { describe, expect, test } from 'vitest';
import { Engine, Entity, ScenesPlugin, Viewport, tween, type Camera } from '../../src/index.js';

const create = () => Engine.headless({ width: 200, height: 100 });
const poseOf = ({ x, y, zoom }: Camera) => [x, y, zoom];

/** A scene that changes all that it can. */
const meddler = (engine: Engine, camera = engine.camera) => ({
  enter() {
    engine.timeScale = 0;
    Object.assign(camera, { zoom: 3, rotation: 1, bounds: { x: 0, y: 0, width: 9, height: 9 } });
    camera.follow({ x: -900, y: 0, width: 1, height: 1 });
    camera.shake(9, 60);
  },
});

describe("a scene's changes", () => {
  const ways = {
    start: (engine: Engine) => engine.start({}),
    end: (engine: Engine) => engine.scenes[0]!.end(),
    switch: (engine: Engine) => engine.use(ScenesPlugin).switch({}),
    fade: (engine: Engine) => engine.use(ScenesPlugin).switch({}, { fade: 0.1 }),
  };

  test.each(Object.entries(ways))("end with it, and the set-up's stay: %s", (_, leave) => {
    const engine = create();
    const { camera } = engine;
    const hero = engine.stage.add(new Entity({ x: 500, y: 300 }));
    engine.timeScale = 2;
    camera.zoom = 2;
    camera.follow(hero, { offset: { x: 10, y: 0 } });
    engine.start(meddler(engine));
    engine.step();
    leave(engine);
    engine.step(10);
    expect(camera).toMatchObject({ x: 460, y: 275, zoom: 2, rotation: 0, bounds: null });
    expect([engine.timeScale, camera.shaking]).toEqual([2, null]);
    hero.x += 5;
    engine.step();
    expect(camera.x).toBe(465);
  });

  test('end before the next enter, even those of an exit that throws', () => {
    const engine = create();
    const seen: number[][] = [];
    engine.start({
      exit() {
        engine.camera.x = 7;
        throw new Error('Oops');
      },
    });
    const next = { enter: () => void seen.push(poseOf(engine.camera)) };
    expect(() => engine.start(next)).toThrow('Oops');
    expect(seen).toEqual([[0, 0, 1]]);
  });

  test('last under a pushed scene, whose own end at the pop', () => {
    const engine = create();
    const scenes = engine.use(ScenesPlugin);
    engine.start({ enter: () => void Object.assign(engine.camera, { x: 40, zoom: 2 }) });
    scenes.push({});
    engine.step();
    expect(poseOf(engine.camera)).toEqual([40, 0, 2]);
    scenes.push(meddler(engine));
    scenes.pop();
    engine.step();
    expect([...poseOf(engine.camera), engine.timeScale]).toEqual([40, 0, 2, 1]);
  });

  test('do not include how far the camera has trailed under a pause menu', () => {
    const engine = create();
    const scenes = engine.use(ScenesPlugin);
    const hero = engine.stage.add(new Entity());
    engine.camera.follow(hero, { smoothing: 0.1 });
    hero.x = 500;
    scenes.push({});
    engine.step(200);
    scenes.pop();
    engine.step();
    expect(engine.camera.x).toBeCloseTo(400);
  });

  test('end with the scene above, if it ends first', () => {
    const engine = create();
    engine.start(meddler(engine));
    engine.use(ScenesPlugin).push({});
    engine.step();
    engine.scenes[0]!.end();
    expect(engine.camera.zoom).toBe(3);
    engine.scenes[0]!.end();
    expect(poseOf(engine.camera)).toEqual([0, 0, 1]);
  });

  test('end on a viewport that outlives it', () => {
    const engine = create();
    const { camera } = engine.hud.add(new Viewport({ width: 50, height: 50 }));
    camera.zoom = 0.1;
    engine.start(meddler(engine, camera));
    engine.step();
    engine.start({});
    expect(poseOf(camera)).toEqual([0, 0, 0.1]);
  });

  test("include its own resize handler's, but not the game's or a covered scene's", () => {
    const engine = create();
    const { camera } = engine;
    const scenes = engine.use(ScenesPlugin);
    engine.on('resize', () => (camera.x = engine.width));
    engine.start({ enter: (scope) => scope.on('resize', () => (camera.y = engine.height)) });
    scenes.push({ enter: (scope) => scope.on('resize', () => (camera.rotation = 1)) });
    engine.step();
    engine.dispatch({ type: 'resize', width: 300, height: 150 });
    scenes.pop();
    engine.step();
    expect(camera).toMatchObject({ x: 300, y: 150, rotation: 0 });
    engine.start({});
    expect(camera).toMatchObject({ x: 300, y: 0 });
  });
});

describe('a zoom', () => {
  test('holds x and y in a set-up and in enter', () => {
    const engine = create();
    engine.camera.zoom = 2;
    expect(poseOf(engine.camera)).toEqual([0, 0, 2]);
    engine.step();
    engine.use(ScenesPlugin).switch({ enter: () => void (engine.camera.zoom = 4) });
    engine.step();
    expect(poseOf(engine.camera)).toEqual([0, 0, 4]);
  });

  test.each([
    [{ zoom: 2 }, [50, 25, 2]],
    [{ x: 0, y: 0, zoom: 2 }, [0, 0, 2]],
    [{ zoom: 2, x: 0, y: 0 }, [0, 0, 2]],
    [{ x: 7, zoom: 2 }, [7, 25, 2]],
  ])('in a step, with %o, gives %o', (values, pose) => {
    const engine = create();
    engine.start({ update: () => void Object.assign(engine.camera, values) });
    engine.step();
    expect(poseOf(engine.camera)).toEqual(pose);
  });

  test('is about the center between steps, and in a tween', () => {
    const engine = create();
    engine.start({ update: () => void (engine.time.step === 1 && engine.camera.teleport(0, 0)) });
    engine.step();
    engine.camera.zoom = 2;
    expect(poseOf(engine.camera)).toEqual([50, 25, 2]);
    tween(engine.camera, { zoom: 5 }, { owner: engine, duration: 0.1 });
    engine.step(10);
    expect(poseOf(engine.camera)).toEqual([expect.closeTo(80), expect.closeTo(40), 5]);
  });
});
