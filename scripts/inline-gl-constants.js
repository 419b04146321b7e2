// A minifier cannot know that `gl.TEXTURE_2D` is always 3553, so the engine's build writes the
// numbers itself. The source keeps the names.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const types = createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts');
const CONTEXTS = /^interface WebGL2?RenderingContextBase \{$.*?^\}/gms;
const declarations = readFileSync(types, 'utf8').match(CONTEXTS).join('');
const VALUES = new Map(
  Array.from(declarations.matchAll(/readonly (\w+): (\w+);/g), ([, name, value]) => [name, +value]),
);

/** Replaces each constant that a module's code reads from a variable called `gl`. */
export function inlineGlConstants(code) {
  return code.replace(/(?<![\w.#$])gl\.([A-Z]\w*)/g, (read, name) => VALUES.get(name) ?? read);
}
