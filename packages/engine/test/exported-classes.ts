// Each class that the engine exports, and how to make one.
import * as waggle from '../src/index.js';
import { SHEET, jsonMap, scratchFolder } from './world/tilemap/maps.js';

export const engine = waggle.Engine.headless({ width: 800, height: 600, seed: 1 });
const image = { width: 16, height: 16 } as ImageBitmap;
const frame = waggle.createFrame(image);
const font = waggle.createBitmapFont([frame], 'a');
const layers = [
  { type: 'tilelayer', name: 'tiles', width: 3, height: 2, data: [1, 1, 1, 1, 1, 1] },
  { type: 'objectgroup', name: 'objects', objects: [] },
  { type: 'group', name: 'group', layers: [] },
];
const map = await waggle.loadTilemap(
  scratchFolder().write('map.tmj', jsonMap(layers, { tilesets: [SHEET] })),
);

/** The arguments of each class that needs any. */
const ARGUMENTS = {
  Actions: [engine, { jump: ['Space'] }],
  AnimatedSprite: [{ idle: { frames: [frame] } }],
  Animator: [new waggle.Entity(), { idle: { duration: 1, parts: {} } }],
  Background: [image],
  BitmapText: ['a', { font }],
  Button: ['Play'],
  Dialog: ['Quit?'],
  DivergenceError: [2, 1],
  Dropdown: ['Level', { options: ['Easy'] }],
  Joystick: [null, engine.input, {}, engine.view],
  Label: ['Score'],
  Limb: [image],
  PolygonShape: [{ points: [0, 1, 2].map((x) => ({ x, y: x * x })) }],
  ProgressBar: ['Health'],
  Random: [1],
  SaveSlot: [
    'game',
    { engine: waggle.Engine.headless(), version: 1, defaults: {}, store: new waggle.MemoryStore() },
  ],
  Slider: ['Volume'],
  SourceBox: [{ x: 0, y: 0, width: 1, height: 1 }, {}],
  Sprite: [image],
  Strings: [engine, 'en', { en: { hello: 'Hello' } }],
  Terrain: [
    waggle.createTilemap(
      waggle.sliceSpriteSheet({ width: 192, height: 64 }, { frameWidth: 16, frameHeight: 16 }),
      { width: 2, height: 2 },
    ).children[0],
    { layout: 'blob' },
  ],
  Tester: [engine],
  TextInput: ['Name'],
  Toggle: ['Sound'],
  Tooltip: ['Sword'],
  TouchStick: [engine],
  UIPlayer: [engine, new waggle.Entity(), { pad: 2 }],
  TouchButton: [{ keys: ['Space'] }],
};

/** What only the engine makes, though its class is exported. */
const INSTANCES = {
  Engine: engine,
  Tilemap: map,
  TileLayer: map.children[0],
  ObjectLayer: map.children[1],
  MapLayer: map.children[2],
};

export const classes = Object.entries(waggle).filter(
  ([, value]) => typeof value === 'function' && /^class\b/.test(String(value)),
);

/** One with no more arguments than it needs. */
export function make(name: string) {
  return INSTANCES[name] ?? Reflect.construct(waggle[name], ARGUMENTS[name] ?? []);
}
