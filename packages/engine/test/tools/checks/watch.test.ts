import { afterEach, expect, test, vi } from 'vitest';
import { Actions, Engine, Entity, RectangleShape, Tester, Text } from '../../../src/index.js';
import { Light, Lighting, PolygonShape, RichText, Viewport } from '../../../src/index.js';
import { UIPlugin, enableDebug, loadTilemap } from '../../../src/index.js';
import { jsonMap, objectLayer, scratchFolder } from '../../world/tilemap/maps.js';

const { write } = scratchFolder();

afterEach(() => void vi.restoreAllMocks());

/** What is said in a few steps of a game that is under test. */
function warningsOf(
  setUp: (engine: Engine) => unknown,
  turnOn = (e: Engine): unknown => new Tester(e),
) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const engine = Engine.headless();
  setUp(engine);
  turnOn(engine);
  engine.step(5);
  return warn.mock.calls.map(([message]) => message as string);
}

const box = (fill: unknown) => (engine: Engine) =>
  engine.stage.add(new RectangleShape({ name: 'door', fill: fill as string }));
const label = (font: string) => (engine: Engine) => engine.hud.add(new Text('Hi', { font }));
const onStage = (create: () => Entity) => (engine: Engine) => engine.stage.add(create());
const SLOPE = [
  { x: 0, y: 9 },
  { x: 9, y: 0 },
  { x: 9, y: 9 },
];
const bind = (code: string) => (engine: Engine) => {
  const actions = new Actions(engine, { jump: [code] });
  engine.start({ update: () => actions.isPressed('jump') });
};

test('a NaN is named once, with its entity and step', () => {
  const lose = (engine: Engine) => {
    const hero = engine.stage.add(new Entity({ name: 'hero' }));
    engine.camera.follow(hero);
    hero.update = () => engine.time.step > 2 && (hero.x += undefined as never);
  };
  expect(warningsOf(lose)).toEqual([
    expect.stringContaining('The x of the Entity "hero" is NaN, since step 3.'),
  ]);
});

test.each([
  [box('#f0000'), 'The fill of the RectangleShape "door" is "#f0000", which is not a CSS color.'],
  [box(0xff0000), 'Did you mean "#ff0000"?'],
  [box('ff0000'), 'Did you mean "#ff0000"?'],
  [box('gren'), 'Did you mean "green"?'],
  [box('rgb(NaN, 0, 0)'), 'not a CSS color'],
  [box('var(--accent)'), 'cannot read CSS variables'],
  [(engine: Engine) => (engine.background = 'balck'), 'Did you mean "black"?'],
  [(engine: Engine) => (engine.use(UIPlugin).theme.textColor = 'whit'), 'textColor of the theme'],
  [onStage(() => new PolygonShape({ points: SLOPE, stroke: 'gren' })), 'stroke of a nameless Pol'],
  [onStage(() => new RichText('Hi', { color: 'gren' })), 'The color of a nameless RichText'],
  [onStage(() => new RichText('Hi', { font: 'blod 16px serif' })), 'Did you mean "bold"?'],
  [onStage(() => new Light({ color: 'gren' })), 'The color of a nameless Light'],
  [onStage(() => new Lighting({ ambient: 'gren' })), 'The ambient of a nameless Lighting'],
  [onStage(() => new Viewport({ background: 'gren' })), 'The background of a nameless Viewport'],
  [(engine: Engine) => (engine.camera.rotation = NaN), 'The camera has NaN'],
  [
    (engine: Engine) => (engine.hud.add(new Viewport({ name: 'map' })).camera.x = NaN),
    'The camera of the Viewport "map" has NaN',
  ],
  [label('blod 16px serif'), 'Did you mean "bold"?'],
  [label('16px sans-serf'), 'Did you mean "sans-serif"?'],
  [(engine: Engine) => (engine.use(UIPlugin).theme.font = 'Arial'), 'a size and then a family'],
  [bind('x'), 'No key has the code "x". Did you mean "KeyX"?'],
  [bind('Left'), 'Did you mean "ArrowLeft"?'],
  [bind('Shift'), 'Did you mean "ShiftLeft"?'],
  [bind('Spcae'), 'Did you mean "Space"?'],
  [(engine: Engine) => engine.start({ update: (_, input) => input.wasPressed('1') }), '"Digit1"'],
])('slip %# gets one warning: $1', (setUp, warning) => {
  expect(warningsOf(setUp)).toEqual([expect.stringContaining(warning)]);
});

test('what is right gets none', () => {
  const setUp = (engine: Engine) => {
    const colors = ['#F00', '#f008', 'RebeccaPurple', 'hsl(9 50% 50% / 0.5)', 'transparent', null];
    for (const color of colors) box(color)(engine);
    const fonts = ['32px Press Start 2P', 'italic 700 9px/2 "A B", serif', '9px ui-monospace'];
    for (const font of fonts) label(font)(engine);
    const codes = ['KeyX', 'F11', 'Numpad4', 'Fire', 'Jump', 'PadSouth', 'JoystickLeft'];
    const actions = new Actions(engine, { jump: codes });
    engine.start({ update: () => actions.isPressed('jump') });
    engine.use(UIPlugin);
  };
  expect(warningsOf(setUp)).toEqual([]);
});

test('only the debug overlay and a Tester turn the checks on, and both together warn once', () => {
  expect(warningsOf(box('gren'), () => {})).toEqual([]);
  expect(warningsOf(box('gren'), enableDebug)).toHaveLength(1);
  vi.restoreAllMocks();
  expect(warningsOf(box('gren'), (e) => [enableDebug(e), new Tester(e)])).toHaveLength(1);
});

test("a misspelt spawner is named, and one for another level's class is not", async () => {
  const objects = ['hero', 'coin', 'door'].map((type, id) => ({ id, type, x: 0, y: 0 }));
  const map = await loadTilemap(write('map.tmj', jsonMap([objectLayer(objects)])));
  const none = () => undefined;
  map.spawn({ heor: none, dragon: none, coins: none });
  map.spawn({ coin: none });
  expect(warningsOf((engine) => engine.stage.add(map))).toEqual([
    'The map has no "heor" to spawn. Did you mean "hero"?',
  ]);
});

test('a class field that hides an accessor is named once, with its fix', () => {
  // TypeScript refuses `width = 16` in a subclass, which would do just this.
  class Hero extends Text {
    speed = 3;
    constructor() {
      super('');
      this.update = () => {};
      for (const name of ['width', 'text', 'destroyed']) {
        Object.defineProperty(this, name, { value: 16, writable: true, enumerable: true });
      }
    }
  }
  const warnings = warningsOf(({ stage }) => [stage.add(new Hero()), stage.add(new Hero())]);
  expect(warnings).toEqual([
    expect.stringMatching(/field width of a nameless Hero.*set this\.width in the constructor/),
    expect.stringContaining('set this.text in the constructor'),
  ]);
});
