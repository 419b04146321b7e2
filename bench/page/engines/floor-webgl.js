// Bare WebGL: one atlas, one instanced draw call, and no objects but the movers.
import * as changing from '../changing.js';
import * as world from '../world.js';

const { WIDTH, HEIGHT, SIZE, FRAMES } = world;
/** Of a quad: its middle, width and height; its rotation and frame; its color. */
const WORDS = 7;
const WHITE = 0xffffff;
/** As a frame: the color alone. */
const SOLID = -1;

const vertexShader = (frames) => `#version 300 es
  layout(location = 0) in vec4 box;
  layout(location = 1) in vec2 look;
  layout(location = 2) in vec3 tint;
  out vec2 uv;
  out vec3 color;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float c = cos(look.x), s = sin(look.x);
    vec2 at = box.xy + mat2(c, s, -s, c) * ((corner - .5) * box.zw);
    gl_Position = vec4(at / vec2(${WIDTH / 2}, ${-HEIGHT / 2}) + vec2(-1, 1), 0, 1);
    uv = vec2((look.y + corner.x) / ${frames}., corner.y);
    color = tint.bgr;
  }`;
const TINTED = 'vec4(color, 1) * (uv.x < 0. ? vec4(1) : texture(atlas, uv))';
const fragmentShader = (paint) => `#version 300 es
  precision highp float;
  uniform sampler2D atlas;
  in vec2 uv;
  in vec3 color;
  out vec4 pixel;
  void main() {
    pixel = ${paint};
  }`;

const toNumber = (color) => parseInt(color.slice(1), 16);

/** `sheet` is a row of `frames`, and `paint` is GLSL for a pixel. */
async function createContext({ sheet, frames = FRAMES, paint = TINTED }) {
  const gl = world
    .addCanvas()
    .getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexShader(frames)],
    [gl.FRAGMENT_SHADER, fragmentShader(paint)],
  ]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  sheet ??= await (await fetch('atlas.png')).blob();
  const atlas = await createImageBitmap(sheet, { premultiplyAlpha: 'premultiply' });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 4, gl.FLOAT, false, WORDS * 4, 0);
  gl.vertexAttribPointer(1, 2, gl.FLOAT, false, WORDS * 4, 16);
  gl.vertexAttribPointer(2, 3, gl.UNSIGNED_BYTE, true, WORDS * 4, 24);
  for (const input of [0, 1, 2]) {
    gl.enableVertexAttribArray(input);
    gl.vertexAttribDivisor(input, 1);
  }
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.clearColor(
    ...[16, 8, 0].map((shift) => ((toNumber(world.BACKGROUND) >> shift) & 255) / 255),
    1,
  );
  return gl;
}

/** Runs `fill` in each frame, with a function that adds a quad by its top left before turning. */
async function drawQuads(capacity, look, fill) {
  const gl = await createContext(look);
  const floats = new Float32Array(capacity * WORDS);
  const integers = new Int32Array(floats.buffer);
  let at = 0;
  const add = (x, y, width, height, scale, rotation, frame, color) => {
    floats[at++] = x + width / 2;
    floats[at++] = y + height / 2;
    floats[at++] = width * scale;
    floats[at++] = height * scale;
    floats[at++] = rotation;
    floats[at++] = frame;
    integers[at++] = color;
  };
  return () => {
    at = 0;
    fill(add);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW, 0, at);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, at / WORDS);
  };
}

/** `draw` is given each mover, that function, and the mover's index. */
function start({ count, quadsEach = 1, order, ...look }, draw) {
  const movers = world.createMovers(count);
  return drawQuads(count * quadsEach, look, (add) => {
    for (let i = 0; i < count; i++) movers[i].move();
    if (order) movers.sort(order);
    for (let i = 0; i < count; i++) draw(movers[i], add, i);
  });
}

export function sprites({ count }) {
  return start({ count }, ({ left, top }, add) => add(left, top, SIZE, SIZE, 1, 0, 0, WHITE));
}

export function large({ count }) {
  return start({ count }, ({ left, top }, add) =>
    add(left, top, SIZE, SIZE, world.LARGE, 0, 0, WHITE),
  );
}

export function mixed({ count }) {
  const tints = world.TINTS.map(toNumber);
  return start({ count }, ({ x, y, scale, rotation, texture, tint }, add) =>
    add(x, y, SIZE, SIZE, scale, rotation, texture, tints[tint]),
  );
}

export function trimmed({ count }) {
  const trims = Array.from({ length: FRAMES }, (_, i) => world.trimOf(i));
  return start({ count }, (mover, add) => {
    const frame = world.animationFrameOf(mover);
    const { left, top } = trims[frame];
    add(mover.left + left, mover.top + top, SIZE, SIZE, 1, 0, frame, WHITE);
  });
}

export function units({ count }) {
  const { HAT, BAR } = world;
  const green = toNumber(BAR.color);
  return start({ count, quadsEach: 3, order: (a, b) => a.y - b.y }, ({ left, top, frame }, add) => {
    add(left, top, SIZE, SIZE, 1, 0, frame, WHITE);
    add(left + HAT.x, top + HAT.y, SIZE, SIZE, 1, 0, (frame + 1) % FRAMES, WHITE);
    add(left + BAR.x, top + BAR.y, BAR.width, BAR.height, 1, 0, SOLID, green);
  });
}

export function circles({ count }) {
  const pulses = changing.createPulses(count);
  const colors = pulses.map(({ color }) => toNumber(color));
  const paint = 'vec4(color, 1) * clamp(.5 + (.5 - length(uv - .5)) / abs(dFdx(uv.x)), 0., 1.)';
  return drawQuads(count, { frames: 1, paint }, (add) => {
    for (let i = 0; i < count; i++) {
      const radius = pulses[i].grow();
      add(pulses[i].x - radius, pulses[i].y - radius, radius * 2, radius * 2, 1, 0, 0, colors[i]);
    }
  });
}

/** Each matrix of the scene has only one free number, which travels as the quad's blue. */
export function colorMatrices({ count }) {
  const shares = Array.from({ length: count }, (_, i) => world.colorMatrixOf(i)[2] * 255);
  const paint = 'mix(texture(atlas, uv), texture(atlas, uv).bgra, color.b)';
  return start({ count, paint }, ({ left, top }, add, i) =>
    add(left, top, SIZE, SIZE, 1, 0, 0, shares[i]),
  );
}

export function numbers({ count }) {
  const side = world.FONT_SIZE + 2;
  const ctx = new OffscreenCanvas(side * 10, side).getContext('2d');
  Object.assign(ctx, { font: world.FONT, fillStyle: world.INK });
  for (let digit = 0; digit < 10; digit++) ctx.fillText(digit, digit * side, world.FONT_SIZE);
  const advance = ctx.measureText('0').width;
  const labels = changing.createNumbers(count);
  const change = changing.changeTenth(labels, (label, text) => (label.text = text));
  return drawQuads(count * 5, { sheet: ctx.canvas, frames: 10 }, (add) => {
    change();
    for (const { x, baseline, text } of labels) {
      for (let i = 0; i < text.length; i++) {
        add(x + i * advance, baseline - world.FONT_SIZE, side, side, 1, 0, Number(text[i]), WHITE);
      }
    }
  });
}
