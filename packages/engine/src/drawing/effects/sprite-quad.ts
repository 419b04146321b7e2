// Draws a sprite and its one effect as one quad of WebGL's batch.

import type { Rect } from '../../core/geometry/index.js';
import type { Frame, Renderer, Sprite } from '../../core/graphics/index.js';
import { heightOf, widthOf } from '../../core/graphics/seams.js';
import { Recent } from '../offscreen/seams.js';
import type { GpuSurface } from '../webgl/seams.js';
import { programFor } from './filter.js';
import { SpriteMaterial } from './sprite-material.js';
import type { Uniforms } from './uniforms.js';

const MAX_MATERIALS = 64;

/** An effect that is one shader. */
export interface OnePass {
  readonly source: string;
  readonly uniforms: Uniforms;
}

/** A sprite's whole frame, and as much of the sheet around it as its effect reaches. */
class WideFrame implements Frame {
  image!: Frame['image'];
  width = 0;
  height = 0;
  readonly source: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly trimLeft = 0;
  readonly trimTop = 0;
  rotated = false;
  readonly packing = null;
}

class SpriteQuads {
  readonly #materials = new Recent<SpriteMaterial>(MAX_MATERIALS);
  readonly #wide = new WideFrame();

  draw(sprite: Sprite, effect: OnePass, area: Readonly<Rect>, renderer: Renderer): void {
    const surface = renderer.surface as GpuSurface;
    const material = this.#materialFor(effect.source, sprite, renderer);
    material.take(effect.uniforms);
    this.#describe(sprite.frame, area, renderer, material.numbers);
    surface.material = material;
    try {
      renderer.drawFrame(this.#wide, area, sprite.flipX, sprite.flipY);
    } finally {
      surface.material = undefined;
    }
  }

  #materialFor(source: string, sprite: Sprite, renderer: Renderer): SpriteMaterial {
    const known = this.#materials.get(this, source);
    if (known) return known;
    // Only the compiler can tell which uniforms are in use, and how long their arrays are.
    const { own } = programFor(source, renderer, sprite.engine);
    return this.#materials.add(this, source, new SpriteMaterial(source, own, renderer));
  }

  /** Fills in the wide frame, and the numbers that tell the shader of the true one. */
  #describe(frame: Frame, area: Readonly<Rect>, renderer: Renderer, numbers: Float32Array): void {
    const { source, rotated, scale = 1 } = frame;
    // In texels, which a packer may have made other than the artist's pixels.
    const width = frame.width * scale;
    const height = frame.height * scale;
    const trimLeft = frame.trimLeft * scale;
    const trimTop = frame.trimTop * scale;
    const { box } = renderer;
    const { a, b, c, d } = renderer.state.matrix;
    const left = rotated ? source.x + source.width + trimTop - height : source.x - trimLeft;
    const top = source.y - (rotated ? trimLeft : trimTop);
    const across = rotated ? height : width;
    const down = rotated ? width : height;
    numbers[0] = source.x;
    numbers[1] = source.y;
    numbers[2] = source.x + source.width;
    numbers[3] = source.y + source.height;
    numbers[4] = left;
    numbers[5] = top;
    numbers[6] = across;
    numbers[7] = down;
    numbers[8] = rotated ? -box.width : box.width;
    numbers[9] = box.height;
    numbers[10] = box.width * Math.sqrt(a * a + b * b);
    numbers[11] = box.height * Math.sqrt(c * c + d * d);

    const wide = this.#wide;
    wide.image = frame.image;
    wide.rotated = rotated;
    wide.width = (width * area.width) / box.width;
    wide.height = (height * area.height) / box.height;
    wide.source.width = rotated ? wide.height : wide.width;
    wide.source.height = rotated ? wide.width : wide.height;
    wide.source.x = left - (wide.source.width - across) / 2;
    wide.source.y = top - (wide.source.height - down) / 2;
  }
}

/** `area` is the sprite's box and the effect's reach. False if the batch cannot take this sprite. */
export function drawAsQuad(
  sprite: Sprite,
  effect: OnePass,
  area: Readonly<Rect>,
  renderer: Renderer,
): boolean {
  const surface = renderer.surface as GpuSurface;
  const { image } = sprite.frame;
  const isOneTexture = Math.max(widthOf(image), heightOf(image)) <= surface.gpu.textures.maxSide;
  // A game's own tint needs the finished picture.
  if (!isOneTexture || !surface.shadeOf(renderer.state.tint)) return false;
  renderer.pictures.get(SpriteQuads, createQuads).draw(sprite, effect, area, renderer);
  return true;
}

function createQuads(): SpriteQuads {
  return new SpriteQuads();
}
