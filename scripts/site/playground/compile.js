// Turns a project's TypeScript into modules that a browser runs. Every line keeps its number.
import { parse } from 'es-module-lexer/js';
import { transform } from 'sucrase';
import { guardLoops } from './guard-loops.js';
import { pathFrom, urlOf } from './paths.js';

/** A mistake in the code, at a line of a file. */
export class CompileError extends Error {
  constructor(message, file, line) {
    super(message);
    Object.assign(this, { file, line });
  }
}

/**
 * The code of each module that the page's scripts lead to, by its path. Imports among them are
 * rewritten as `project/<path>`, for the frame's import map.
 */
export function compile({ texts, binaries, libraries }) {
  const modules = {};
  const has = (path) => Object.hasOwn(texts, path) || Object.hasOwn(binaries, path);

  function resolve(specifier, from, line) {
    if (specifier === 'waggle-engine' || Object.hasOwn(libraries, specifier)) return specifier;
    const [name, query] = specifier.split('?');
    const path = pathFrom(from, name);
    const found = [path.replace(/\.js$/, '.ts'), path, `${path}.ts`].find(has);
    if (!found) throw new CompileError(`There is no "${specifier}" to import here.`, from, line);
    const id = query ? `${found}?${query}` : found;
    if (!(id in modules)) {
      // First, so that modules can import each other.
      modules[id] = '';
      modules[id] = /\.[jt]s$/.test(id) ? compileScript(id) : compileAsset(found, query);
    }
    return `project/${id}`;
  }

  /** What Vite makes of an import that is not code. */
  function compileAsset(path, query) {
    const isText = query === 'raw' || (!query && path.endsWith('.json'));
    const value = JSON.stringify(isText ? texts[path] : urlOf(path));
    return `export default ${isText && !query ? `JSON.parse(${value})` : value};`;
  }

  function compileScript(path) {
    let code = stripTypes(texts[path], path);
    // From the end, so that the places of the earlier ones stay right.
    for (const { type, specifier, start, end } of [...parse(code)[0]].reverse()) {
      const replace = (text) => (code = code.slice(0, start) + text + code.slice(end));
      if (type === 'import-meta') replace(`importMetaOf(${JSON.stringify(urlOf(path))})`);
      if (!specifier) continue;
      const resolved = resolve(specifier, path, code.slice(0, start).split('\n').length);
      replace(type === 'dynamic' ? JSON.stringify(resolved) : resolved);
    }
    return guardLoops(code);
  }

  const page = new DOMParser().parseFromString(texts['index.html'], 'text/html');
  const entries = [...page.querySelectorAll('script[src]')].map((script) =>
    resolve(script.getAttribute('src'), 'index.html'),
  );
  return { modules, entries };
}

function stripTypes(source, path) {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch ({ message, loc }) {
    throw new CompileError(message.replace(/ \(\d+:\d+\)$/, ''), path, loc?.line);
  }
}
