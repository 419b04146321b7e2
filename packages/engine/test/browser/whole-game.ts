// A still picture that uses every part of the engine, and every kind of picture that it caches.
import * as waggle from '../../src/index.js';

const { Engine, Sprite, createFrame, createTint, loadImage, loadTilemap } = waggle;
const violations: string[] = [];
addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));

const engine = new Engine(document.querySelector('canvas')!, { width: 800, height: 600 });
waggle.enableDebug(engine);
const files = await waggle.loadAssets({
  sheet: loadImage('art/sheet.png'),
  vector: loadImage('vector.svg'),
  font: waggle.loadFont('slab.ttf', { family: 'Slab' }),
  sound: waggle.loadSound('tone.ogg'),
  layers: loadTilemap('layers.tmx'),
  images: loadTilemap('images.tmx'),
  keyed: loadTilemap('transparent-color.tmx'),
  zstd: loadTilemap('zstd.tmx'),
});
const tile = createFrame(files.sheet, { x: 8, y: 8, width: 16, height: 16 });
const large = { width: 150, height: 100 };
const field = new waggle.TextInput('Name', { width: 150 });
const sparks = new waggle.ParticleEmitter({
  looks: [tile],
  size: 40,
  speed: 0,
  life: 1e6,
  ...large,
});
const font = waggle.createBitmapFont([tile], 'A');

const parts = {
  picture: new Sprite(files.sheet),
  SVG: new Sprite(files.vector, large),
  'cut-out': new Sprite(tile, large),
  'turned frame': new Sprite({ ...tile, rotated: true }, large),
  tint: new Sprite(tile, { ...large, tint: createTint({ brightness: 0.5 }) }),
  'tinted SVG': new Sprite(files.vector, { ...large, tint: createTint({ flash: '#fff' }) }),
  background: new waggle.Background(tile),
  text: new waggle.Text('AA', { font: '30px Slab', outlineWidth: 2, outlineColor: '#f00' }),
  'bitmap text': new waggle.BitmapText('AA', {
    font,
    pixelSize: 2,
    color: '#ff8',
    outlineWidth: 1,
  }),
  'nine-slice': new waggle.Panel({ ...large, art: { image: tile, border: 4 } }),
  'map pages and layer tints': files.layers,
  'image layers': files.images,
  'keyed tiles': files.keyed,
  'zstd map': files.zstd,
  particles: sparks,
  field,
};
const cells = Object.entries(parts).map(([name, part], index) => {
  const box = {
    name,
    x: (index % 4) * 200,
    y: Math.floor(index / 4) * 120,
    width: 190,
    height: 110,
  };
  engine.hud.add(new waggle.Entity({ ...box, clip: true })).add(part);
  return box;
});
sparks.burst(5);

const audio = engine.use(waggle.AudioPlugin);
const context = new AudioContext();
const meter = context.createAnalyser();
audio.playInto(meter);
audio.playMusic(files.sound);
const slot = new waggle.SaveSlot('name', { engine, version: 1, defaults: '' });
field.on('submit', () => slot.save(field.value));
engine.use(waggle.GamepadPlugin);
engine.enableJoystick();
engine.start();

export const game = {
  engine,
  cells,
  violations,
  slot,
  isSounding() {
    const samples = new Float32Array(meter.fftSize);
    meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.01);
  },
};
