import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serveFolder } from '../../test-support/index.js';
import { inlineGlConstants } from '../inline-gl-constants.js';
import { ENGINE, ROOT } from '../paths.js';
import { shrinkShaders } from '../shrink-glsl.js';
import { run, scratchFolder } from './outside.js';
import { visit } from './visit.js';

const scratch = scratchFolder();

test.each([
  ['in  vec2 uv ; // Why.\n  /* And\n why. */ void main() { }', 'in vec2 uv;void main(){}'],
  ['a = b - -c + +d * 2. / .5;', 'a=b- -c+ +d*2./.5;'],
  ['else\n  return 1.;', 'else return 1.;'],
  ['#version 300 es\n  int a;\n  #line 1\n', '#version 300 es\\nint a;\\n#line 1\\n'],
  ['#define A (b) // Why.\r\n  int a;', '#define A (b)\\nint a;'],
  ['flat ${way} vec2 a[ ${n * 2} ] = b - ${c};', 'flat ${way} vec2 a[${n * 2}]=b- ${c};'],
  ['int a;\n  ${chunk}\n  int b; // Not ${c}.', 'int a;\\n${chunk}\\nint b;'],
])('%j shrinks, and the code after it keeps its line', (glsl, shrunk) => {
  const code = (text: string) => `const a = /* glsl */ \`${text}\``;
  const lines = '\n'.repeat(glsl.split('\n').length - 1);
  expect(shrinkShaders(`${code(glsl)};`)).toBe(`${code(shrunk)}${lines};`);
});

test('other text is left alone', () => {
  const code = 'const a = `b  // c`, d = "/* glsl */ `e  f`"; // /* glsl */ `g  h`\n';
  expect(shrinkShaders(code)).toBe(code);
});

test("WebGL's constants become numbers, and other names stay", () => {
  const others = 'my.gl.RGBA, gl.NO_SUCH, gl.flush(), gl_Position';
  expect(inlineGlConstants(`f(gl.TEXTURE_2D, gl.TEXTURE0 + 1, gl.RGBA8, gl.ZERO, ${others})`)).toBe(
    `f(3553, 33984 + 1, 32856, 0, ${others})`,
  );
});

test('the built shaders have no comments, and still draw', async () => {
  await run(ROOT, 'node', 'scripts/build-engine.js', '--noCheck');
  const { vertexShader } = await import(join(ENGINE, 'dist/drawing/webgl/vertex-shader.js'));
  expect(vertexShader(1)).not.toMatch(/\/\/| {2}/);

  cpSync(join(ENGINE, 'dist/waggle.min.js'), join(scratch, 'waggle.js'));
  writeFileSync(
    join(scratch, 'index.html'),
    `<link rel="icon" href="data:,"><canvas></canvas><script type="module">
      import * as waggle from './waggle.js';
      const canvas = document.querySelector('canvas');
      const engine = new waggle.Engine(canvas, { renderer: waggle.webgl({ force: true }) });
      engine.stage.add(new waggle.RectangleShape({ width: 100, height: 100, fill: '#800000' }));
      const redToGreen = waggle.colorMatrix([0,0,0,0,0, 1,0,0,0,0, 0,0,0,0,0, 0,0,0,1,0]);
      const addBlue = waggle.shader('void main() { color = picture(uv) + vec4(0, 0, 1, 0); }');
      waggle.addWorldEffects(engine, [waggle.blur(2), waggle.bloom(), redToGreen, addBlue]);
      engine.render();
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -50, -50);
      window.pixel = [...copy.getImageData(0, 0, 1, 1).data];
    </script>`,
  );
  const page = await visit(await serveFolder(scratch));
  expect(await page.evaluate('window.pixel')).toEqual([0, 128, 255, 255]);
});
