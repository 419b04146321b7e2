import { expect, test, vi } from 'vitest';
import {
  Button,
  Column,
  Dialog,
  DivergenceError,
  Draggable,
  DropTarget,
  Entity,
  Interactable,
  ScenesPlugin,
  Tester,
  TextInput,
  UIEvents,
  UIPlugin,
  UIRect,
  defineScene,
  playRecording,
  record,
  type Engine,
} from 'waggle-engine';
import { newEngine, otherEngine } from '../../time/replay/helpers.js';
import { sampleGame } from '../../time/replay/sample-game.js';

function setUp() {
  const engine = newEngine({ width: 640, height: 480 });
  return { engine, tester: new Tester(engine) };
}

test('a key is held for exactly that many steps, and each press has both its edges', () => {
  const { engine, tester } = setUp();
  let log = '';
  engine.start({
    update(_dt, input) {
      log += input.wasPressed('KeyA') ? 'v' : input.wasReleased('KeyA') ? '^' : '';
      log += input.isPressed('KeyB') ? 'B' : '.';
    },
  });
  tester.hold(['KeyA', 'KeyB'], 3);
  engine.step();
  tester.press('KeyA', 'KeyA');
  expect(log).toBe('vBBB^.v.^.v.^.');
});

test.each(['mouse', 'touch'] as const)('a %s clicks a button that is not laid out yet', (kind) => {
  const { engine, tester } = setUp();
  const [play, quit] = [new Button('Play'), new Button('Quit')];
  engine.hud.add(new Column({ children: [play, quit] })).set(UIRect);
  const clicks: string[] = [];
  for (const button of [play, quit]) button.on('click', () => clicks.push(button.name));
  tester.click('Quit', { kind });
  tester.click(play.children[0]!, { kind });
  expect(clicks).toEqual(['Quit', 'Play']);
});

test('a click finds a turned entity through the camera, in a game with no UI', () => {
  const { engine, tester } = setUp();
  const arm = engine.stage.add(new Entity({ x: 1000, y: 500, rotation: Math.PI / 2 }));
  arm.add(new Entity({ name: 'gem', x: 20, width: 10, height: 10 }));
  Object.assign(engine.camera, { x: 900, y: 450, zoom: 2 });
  const presses: number[] = [];
  engine.start({
    update: (_dt, { pointer }) =>
      pointer.wasPressed() && presses.push(pointer.worldX, pointer.worldY),
  });
  tester.click('gem');
  expect(presses).toEqual([expect.closeTo(995), expect.closeTo(525)]);
});

test('a click goes around what partly covers its target', () => {
  const { engine, tester } = setUp();
  const onClick = vi.fn();
  engine.hud.add(new Button('Back', { width: 200, height: 50 })).on('click', onClick);
  engine.hud.add(new Entity({ width: 170, height: 50 })).set(Interactable);
  tester.click('Back');
  expect(onClick).toHaveBeenCalledOnce();
});

test.each<[string, (engine: Engine, button: Button) => unknown]>([
  ['it is hidden', (_, button) => (button.visible = false)],
  ['it is outside the view', (_, button) => (button.x = 700)],
  [
    '"veil" gets the press instead',
    (engine) =>
      engine.hud.add(new Entity({ name: 'veil', width: 640, height: 480 })).set(Interactable),
  ],
  ['behind a dialog', (engine) => engine.hud.add(new Dialog('Sure?'))],
  [
    'the touch controls are in front of it',
    (engine) => (engine.touchControls = { claims: () => true, draw() {}, destroy() {} }),
  ],
])('a click fails when %s', (cause, spoil) => {
  const { engine, tester } = setUp();
  spoil(engine, engine.hud.add(new Button('Play')));
  expect(() => tester.click('Play')).toThrow(new RegExp(`No pointer can reach "Play": .*${cause}`));
});

test('a wrong name gets the nearest ones', () => {
  const { engine, tester } = setUp();
  engine.hud.add(new Button('Play'));
  expect(() => tester.click('play')).toThrow(
    'There is no entity named "play". Nearest names: "Play"',
  );
});

test('a drag drops one entity on another', () => {
  const { engine, tester } = setUp();
  engine.use(UIPlugin);
  const pile = engine.stage.add(
    new Entity({ name: 'pile', x: 300, y: 200, width: 60, height: 60 }),
  );
  const card = engine.stage.add(new Entity({ name: 'card', width: 40, height: 40 }));
  pile.set(DropTarget);
  card.set(Draggable);
  const onDrop = vi.fn();
  engine.resource(UIEvents).on('drop', onDrop);
  tester.drag('card', 'pile');
  expect([card.centerX, card.centerY, onDrop.mock.calls.length]).toEqual([330, 230, 1]);
  tester.drag(card, { x: 100, y: 50 }, { kind: 'touch' });
  expect([card.centerX, card.centerY]).toEqual([100, 50]);
});

test('a pointer is held for exactly that many steps', () => {
  const { engine, tester } = setUp();
  const seen: number[] = [];
  engine.start({
    update(_dt, { pointer }) {
      if (pointer.isPressed()) seen.push(pointer.x);
    },
  });
  tester.holdPointer({ x: 7, y: 9 }, 3, { kind: 'touch' });
  engine.step();
  expect(seen).toEqual([7, 7, 7]);
  expect(() => tester.holdPointer({ x: 7, y: 9 }, 0)).toThrow('a whole number from 1');
});

test('typing needs a focused field, and goes into it', () => {
  const { engine, tester } = setUp();
  const field = engine.hud.add(new TextInput('Name', { maxLength: 4 }));
  expect(() => tester.type('Ada')).toThrow('No TextInput has the focus');
  tester.click('Name');
  tester.type('Zoë 🐝');
  expect(field.value).toBe('Zoë ');
});

test('stepUntil stops at once when its condition holds, and otherwise fails clearly', () => {
  const { engine, tester } = setUp();
  expect(tester.stepUntil(() => engine.time.step === 5, { maxSteps: 5 })).toBe(5);
  expect(tester.stepUntil(() => true)).toBe(0);
  expect(() => tester.stepUntil(() => engine.paused, { maxSteps: 10 })).toThrow(
    'After 10 steps, this still does not hold: () => engine.paused.',
  );
  expect(engine.time.step).toBe(15);
  expect(() => tester.stepUntil(async () => false)).toThrow('must be known at once');
});

test('waitUntil gets past a scene that loads, and stepUntil points to it', async () => {
  const { engine, tester } = setUp();
  const scenes = engine.use(ScenesPlugin);
  scenes.switch(defineScene({ load: () => new Promise((resolve) => setTimeout(resolve)) }));
  expect(() => tester.stepUntil(() => scenes.current)).toThrow('use `await waitUntil');
  expect(await tester.waitUntil(() => scenes.current)).toBe(1);
});

test('playRecording stops where it is told, and at a divergence unless that is allowed', async () => {
  const { engine, tester } = setUp();
  const recorder = record(engine);
  sampleGame(engine);
  tester.hold('ArrowRight', 150);
  const play = async (speed: number, options = {}) => {
    const again = otherEngine();
    await playRecording(again, recorder.recording, () => sampleGame(again, { speed }), options);
    return [again.time.step, Math.round(new Tester(again).find('hero').x)];
  };
  expect(await play(120)).toEqual([150, 620]);
  expect(await play(120, { untilStep: 30 })).toEqual([30, 380]);
  expect(await play(60, { allowDivergence: true })).toEqual([150, 470]);
  await expect(play(60)).rejects.toThrow(DivergenceError);
  await expect(play(120, { untilStep: 151 })).rejects.toThrow("the recording's 150");
});
