// Runs in the page: scenes that are drawn by both renderers, and ways to compare and watch them.
import type { Engine, EngineOptions } from '../../../src/index.js';
import '../views/tiny-games.js';

const { tiny, waggle } = window;
const { Sprite, RectangleShape, CircleShape, Composite, Entity, Text, createFrame } = waggle;

/** A sheet of four frames, in gradients with holes, so that any slip of a texel shows. */
function sheet(width = 32, height = 32) {
  const pixels = new ImageData(width, height);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    pixels.data.set(
      [x * 37, y * 53, x * y * 7, (x + y) % 5 ? 255 : 128].map((n) => n % 256),
      i * 4,
    );
  }
  const ctx = new OffscreenCanvas(width, height).getContext('2d')!;
  ctx.putImageData(pixels, 0, 0);
  return ctx.canvas.transferToImageBitmap();
}

const frame = (x = 16, y = 0) => createFrame(sheet(), { x, y, width: 16, height: 16 });
const cell = (i: number) => ({ x: 4 + (i % 6) * 26, y: 4 + Math.floor(i / 6) * 26 });

// prettier-ignore
const BLEND_MODES = [
  'source-over', 'lighter', 'screen', 'multiply', 'source-atop', 'destination-over', 'destination-out',
  'xor', 'destination-in', 'destination-atop', 'source-in', 'source-out', 'copy', 'overlay',
  'darken', 'lighten', 'color-dodge', 'color-burn', 'hard-light', 'soft-light', 'difference',
  'exclusion', 'hue', 'saturation', 'color', 'luminosity',
] as const;

const scenes = {
  sprites({ stage }: Engine) {
    const turned = { ...frame(), rotated: true, width: 20, height: 18, trimLeft: 3, trimTop: 1 };
    for (let i = 0; i < 16; i++) {
      const flips = { flipX: !!(i & 1), flipY: !!(i & 2) };
      stage.add(
        new Sprite(i & 4 ? turned : frame(), { ...cell(i), ...flips, alpha: i & 8 ? 0.4 : 1 }),
      );
    }
    stage.add(new Sprite(frame(), { ...cell(16), rotation: Math.PI / 2 }));
    stage.add(
      new RectangleShape({ ...cell(17), width: 9.4, height: 12, fill: 'hsl(90 80% 50% / .7)' }),
    );
  },

  doubled({ stage }: Engine) {
    stage.add(new Sprite(frame(), { x: 4, y: 4, width: 32, height: 32 }));
    stage.add(new Sprite(frame(0, 16), { x: 44, y: 4, width: 48, height: 64, flipX: true }));
  },

  tints({ stage }: Engine) {
    const red = waggle.createTint({ color: '#f00' });
    const swap = frame(0, 0);
    const tints = [
      waggle.createTint({ color: '#8cf8' }),
      waggle.createTint({ color: 'orange', brightness: 1.7 }),
      waggle.createTint({ flash: '#0f08', brightness: 0.5 }),
      { ...red, frame: () => swap },
      { color: red.color, frame: red.frame },
    ];
    tints.forEach((tint, i) => {
      stage.add(new Sprite(frame(), { ...cell(i), tint }));
      stage.add(new RectangleShape({ ...cell(i + 6), width: 16, height: 16, fill: '#c84', tint }));
      stage
        .add(new Composite({ ...cell(i + 12), tint }))
        .add(new RectangleShape({ width: 16, height: 16, fill: '#c84' }));
    });
  },

  blends({ stage }: Engine) {
    BLEND_MODES.forEach((blendMode, i) => {
      const group = stage.add(
        new Composite({ x: (i % 7) * 22, y: Math.floor(i / 7) * 22, margin: 0 }),
      );
      group.add(new RectangleShape({ width: 14, height: 14, fill: '#f84c' }));
      group.add(
        new RectangleShape({ x: 6, y: 6, width: 14, height: 14, fill: '#48fa', blendMode }),
      );
      if (i < 4) stage.add(new Sprite(frame(), { ...cell(i + 18), y: 96, blendMode }));
    });
  },

  /** Each mode twice over, on a picture with holes, and below that on the screen itself. */
  stackedBlends({ stage }: Engine) {
    BLEND_MODES.forEach((blendMode, i) => {
      const at = { x: (i % 9) * 17, y: Math.floor(i / 9) * 17 };
      const group = stage.add(new Composite({ ...at, margin: 0 }));
      const screen = stage.add(
        new Entity({ ...at, y: at.y + 60, width: 16, height: 16, clip: true }),
      );
      for (const parent of i < 4 || i > 12 ? [group, screen] : [group]) {
        const box = (x: number, y: number, fill: string) =>
          parent.add(new RectangleShape({ x, y, width: 9, height: 9, fill }));
        box(0, 0, '#f84c');
        box(0, 7, '#3a6');
        box(4, 2, '#48fa').blendMode = blendMode;
        box(7, 6, '#c95').blendMode = blendMode;
      }
    });
  },

  clips({ stage }: Engine) {
    const outer = stage.add(new Entity({ x: 10, y: 10, width: 50, height: 40, clip: true }));
    const inner = outer.add(new Entity({ x: 20, y: -10, width: 50, height: 30, clip: true }));
    inner.add(new RectangleShape({ x: -90, y: -90, width: 300, height: 300, fill: '#f80' }));
    outer.add(new Sprite(sheet(), { x: -9, y: 20 }));
    outer.add(new Entity({ draw: (ctx) => ctx.fillRect(40, 30, 90, 90) }));
    stage.add(new Sprite(frame(), { x: 70, y: 60 }));
  },

  shapesAndText({ stage, camera }: Engine) {
    class Diamond extends RectangleShape {
      protected override trace(ctx: CanvasRenderingContext2D) {
        ctx.save();
        ctx.translate(10, 10);
        ctx.rotate(0.6);
        ctx.rect(-6, -6, 12, 12);
        ctx.restore();
      }
    }
    camera.zoom = 1.37;
    stage.add(
      new CircleShape({ ...cell(0), radius: 9, fill: '#f80', stroke: '#08f', lineWidth: 3 }),
    );
    stage.add(
      new RectangleShape({ ...cell(1), width: 20, height: 16, cornerRadius: 5, alpha: 0.5 }),
    );
    stage.add(new Diamond({ ...cell(2), width: 20, height: 20, cornerRadius: 1 }));
    stage.add(
      new Text('Waggly f|j\nÅ and ', { y: 28, align: 'center', color: '#ff8', outlineWidth: 1 }),
    );
    const points = [
      { x: 0, y: 0 },
      { x: 22, y: 4 },
      { x: 8, y: 18 },
    ];
    const ink = { fill: '#f00', stroke: '#0ff', lineWidth: 4 };
    stage.add(new waggle.PolygonShape({ ...cell(3), ...ink, points, alpha: 0.5 }));
    stage.add(new Text('fade', { x: 76, y: 60, outlineWidth: 2, alpha: 0.5 }));
  },

  /** What WebGL works out for each pixel, and what it puts together from digits. */
  roundShapesAndNumbers({ stage }: Engine) {
    const inks = [
      { fill: '#f80' },
      { stroke: '#8ff', lineWidth: 2 },
      { fill: '#f008', stroke: '#0f08', lineWidth: 4, alpha: 0.7 },
    ];
    inks.forEach((ink, i) => {
      const size = { width: 21.5, height: 17 };
      stage.add(new CircleShape({ ...cell(i * 6), radius: 10.3, ...ink }));
      stage.add(new CircleShape({ ...cell(i * 6 + 1), ...size, ...ink }));
      stage.add(
        new CircleShape({ ...cell(i * 6 + 2), ...size, ...ink, rotation: 0.5, scaleX: -1 }),
      );
      [1, 5, 99].forEach((cornerRadius, j) =>
        stage.add(new RectangleShape({ ...cell(i * 6 + 3 + j), ...size, ...ink, cornerRadius })),
      );
    });
    stage.add(new Text('1170492', { x: 4, y: 82, color: '#ff8' }));
    stage.add(new Text('38651', { x: 90, y: 90, scaleX: 1.37, scaleY: 1.37, outlineWidth: 1 }));
  },

  ownDrawing(engine: Engine) {
    const { stage } = engine;
    const box = (x: number, fill: string) =>
      stage.add(new RectangleShape({ x, y: 10, width: 30, height: 30, fill }));
    const draw = (paint: (ctx: CanvasRenderingContext2D) => void) =>
      stage.add(new Entity({ draw: paint }));
    box(0, '#f00');
    draw((ctx) => {
      ctx.fillStyle = '#0f08';
      ctx.fillRect(15, 20, 30, 30);
      ctx.translate(100, 30);
      ctx.scale(2, 2);
      ctx.drawImage(sheet(), 0, 0, 8, 8, -4, -4, 8, 8);
    });
    box(30, '#00f8');
    draw((ctx) => {
      ctx.fillStyle = '#444';
      ctx.fillRect(0, 60, 60, 10);
      ctx.rect(5, 5, 50, 60);
      ctx.clip();
      for (const mode of ['lighter', 'multiply', 'destination-out', 'difference'] as const) {
        ctx.globalCompositeOperation = mode;
        ctx.fillStyle = '#8888';
        ctx.translate(12, 0);
        ctx.fillRect(0, 0, 10, 90);
      }
    });
    draw((ctx) => {
      Object.assign(ctx, {
        strokeStyle: '#fff',
        lineWidth: 6,
        shadowColor: '#f0f',
        shadowOffsetY: 12,
      });
      ctx.strokeRect(80, 70, 20, 20);
      ctx.shadowOffsetY = 0;
      ctx.stroke(new Path2D('M120 70h20v20'));
      ctx.clearRect(0, 10, 4, 4);
    });
    engine.on('afterdraw', (ctx) => ctx.fillRect(150, 0, 10, 10));
  },

  /** Enough of each kind for a swarm, between things that are drawn the usual way. */
  particles(engine: Engine) {
    const tint = waggle.createTint({ color: '#8cf', brightness: 1.4 });
    const trimmed = { ...frame(), width: 20, height: 18, trimLeft: 3, trimTop: 1 };
    const kinds = [
      { looks: [frame()] },
      { looks: ['#f80', '#0f88', frame(0, 16), sheet(16, 8)] },
      { looks: ['#fff', frame()], tint, alpha: 0.8 },
      { looks: ['#210'], blendMode: 'lighter' as const, local: true, scaleX: -1, size: 0.3 },
      { looks: [trimmed], size: 20 },
      { looks: [frame()], tint: { color: tint.color, frame: () => trimmed } },
    ];
    kinds.forEach((kind, i) => {
      const at = { x: 28 + (i % 3) * 52, y: 30 + Math.floor(i / 3) * 60 };
      const style = { speed: [20, 200] as const, life: 2, size: 16 };
      engine.stage.add(new waggle.ParticleEmitter({ ...at, ...style, ...kind })).burst(300);
      engine.stage.add(new Sprite(frame(), at));
    });
    engine.step(3);
  },

  turned(engine: Engine) {
    const { stage } = engine;
    stage.add(new Sprite(sheet(), { x: 10, y: 10, rotation: 0.4, scaleX: 1.3 }));
    stage.add(
      new RectangleShape({ x: 70, y: 10, width: 30, height: 20, rotation: -1, fill: '#8f8' }),
    );
    stage.add(new Text('Turn', { x: 110, y: 20, rotation: 0.3 }));
    const clip = stage.add(
      new Entity({ x: 110, y: 70, width: 30, height: 30, rotation: 0.5, clip: true }),
    );
    clip.add(new RectangleShape({ x: -50, y: -50, width: 200, height: 200, fill: '#f88' }));
    const sparks = { x: 40, y: 85, spin: [-9, 9] as const, endScale: 3, looks: ['#fa4', frame()] };
    stage.add(new waggle.ParticleEmitter({ ...sparks, size: 5 })).burst(300);
    engine.step(12);
    engine.enableJoystick({ scale: 0.4 });
  },

  /** Wider than the largest texture, and seen where two of its pieces meet. */
  huge({ stage, canvas }: Engine) {
    const gl = document.createElement('canvas').getContext('webgl2')!;
    const side = (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number) + 100;
    stage.add(new Sprite(sheet(side, 8), { x: 80 - 2048 }));
    stage.add(new Sprite(sheet(8, side), { x: 20, y: canvas!.height / 2 - side, flipY: true }));
  },
};

export const both = {
  names: Object.keys(scenes),

  game: (options: EngineOptions = {}, width = 160, height = 120) =>
    tiny.game(width, height, {
      background: '#234',
      renderer: waggle.webgl({ force: true }),
      ...options,
    }),

  /** The greatest difference in any channel, and the share of pixels that differ by over 16. */
  compare(name: keyof typeof scenes, options: EngineOptions) {
    const [flat, gpu] = [undefined, waggle.webgl({ force: true })].map((renderer) => {
      const game = both.game({ ...options, renderer });
      scenes[name](game);
      game.render();
      const pixels = tiny.pixels(game);
      if (waggle.usesWebgl(game) !== !!renderer) throw new Error('It took the wrong renderer.');
      if (game.canvas!.getContext('webgl2')?.getError()) throw new Error('WebGL refused a call.');
      // WebKit's 2D canvas is never opaque. Elsewhere, what is erased from an opaque one is black.
      if (renderer || !navigator.vendor.startsWith('Apple')) return pixels;
      return pixels.map((level, i) => (i % 4 < 3 ? (level * pixels[i | 3]!) / 255 : 255));
    }) as [Uint8ClampedArray, Uint8ClampedArray];
    let far = 0;
    for (let i = 0; i < flat.length; i += 4) {
      if (tiny.difference(flat.subarray(i, i + 4), gpu.subarray(i, i + 4)) > 16) far++;
    }
    return { most: tiny.difference(flat, gpu), share: (far * 4) / flat.length };
  },

  /** Counts the calls of some of a game's WebGL methods. The result gives those since it last did. */
  watch<Name extends keyof WebGL2RenderingContext>({ canvas }: Engine, ...names: Name[]) {
    const gl = canvas!.getContext('webgl2')!;
    const counts = names.map(() => 0);
    names.forEach((name, i) => {
      const original = gl[name] as (...given: unknown[]) => unknown;
      Object.assign(gl, {
        [name]: (...given: unknown[]) => (counts[i]!++, original.apply(gl, given)),
      });
    });
    return () => counts.splice(0, names.length, ...names.map(() => 0));
  },

  sheet,
};

declare global {
  interface Window {
    both: typeof both;
  }
}

window.both = both;
