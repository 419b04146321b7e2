import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Button,
  Engine,
  GesturePlugin,
  ScenesPlugin,
  UIPlugin,
  defineSystem,
  record,
} from '../../src/index.js';

const PHASES = ['PreUpdate', 'Update', 'PostUpdate', 'Last'] as const;
const PARTS = ['ui', 'gestures', 'scenes', 'recorder', 'game'] as const;

/** A click on a button that changes the scene, and a key that the game adds to the input. */
function play(order: readonly (typeof PARTS)[number][], priority: number) {
  const engine = Engine.headless({ seed: 1 });
  const log: string[] = [];
  let recorder!: ReturnType<typeof record>;
  const install = {
    ui: () => engine.use(UIPlugin),
    gestures: () => engine.use(GesturePlugin),
    scenes: () => engine.use(ScenesPlugin),
    recorder: () => (recorder = record(engine)),
    game() {
      for (const phase of PHASES) {
        const system = defineSystem([], () => log.push(phase));
        engine.addSystem(system, { phase, priority });
      }
      engine.on('input', (frame) => frame.push({ type: 'message', name: 'added', data: null }), {
        priority,
      });
    },
  };
  for (const part of order) install[part]();
  engine.hud.add(new Button('Go')).on('click', () => {
    log.push('click');
    engine.use(ScenesPlugin).switch({ enter: () => void log.push('enter') });
  });
  engine.step();
  log.length = 0;
  for (const action of ['down', 'up'] as const)
    engine.input.queue({ type: 'pointer', action, id: 1, kind: 'touch', x: 5, y: 5, button: 0 });
  engine.step();
  return { log, tap: engine.use(GesturePlugin).tap, recording: recorder.recording };
}

test("neither the order of installing nor a game's priority moves a plugin's place", () => {
  const plain = play(PARTS, 0);
  expect(plain.log).toEqual(['click', ...PHASES, 'enter']);
  expect(plain.tap).toBe(null);
  expect(JSON.stringify(plain.recording)).toContain('added');
  const orders = fc.shuffledSubarray([...PARTS], { minLength: PARTS.length });
  const priorities = fc.constantFrom(-Infinity, -100, 0, Number.MAX_VALUE, Infinity);
  fc.assert(
    fc.property(orders, priorities, (order, priority) => {
      expect(play(order, priority)).toEqual(plain);
    }),
  );
});
