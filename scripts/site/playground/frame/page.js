// Puts the project's page in the frame, and runs its modules.
import { ORIGIN, pathFrom, urlOf } from '../paths.js';

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const scriptUrl = (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));

export function showPage(texts) {
  const page = new DOMParser().parseFromString(texts['index.html'], 'text/html');
  const styles = [...page.querySelectorAll('style, link[rel=stylesheet]')].map((style) => {
    const address = style.getAttribute('href');
    if (!address) return style;
    return element('style', { textContent: texts[pathFrom('index.html', address)] });
  });
  document.head.append(element('base', { href: ORIGIN }), ...styles);
  document.body = page.body;
}

/**
 * Runs `entries`, with `exports` as the engine, and calls `onStarted` when they have come to their
 * end. Returns the paths of the project's modules by their URLs.
 */
export function runModules({ modules, entries, libraries, exports }, onStarted) {
  Object.assign(window, {
    importMetaOf: (url) => ({ url, env: { DEV: true, PROD: false, BASE_URL: '/' } }),
    playground: { exports, onStarted },
  });
  const engine = `export const { ${Object.keys(exports)} } = playground.exports;`;
  const imports = { 'waggle-engine': scriptUrl(engine) };
  const files = new Map();
  for (const [name, code] of Object.entries(libraries)) {
    // By this name the tools know that its use of a clock is not the game's.
    imports[name] = scriptUrl(`${code}\n//# sourceURL=${urlOf(`node_modules/${name}`)}`);
  }
  for (const [path, code] of Object.entries(modules)) {
    // With a name that lasts, since the tools bring a stack along from the frame before.
    const url = scriptUrl(`${code}\n//# sourceURL=${urlOf(path)}`);
    imports[`project/${path}`] = url;
    files.set(url, path).set(urlOf(path), path);
  }

  // A script, and not `import()`, whose syntax errors do not say where they are.
  const main = entries.map((entry) => `import ${JSON.stringify(entry)};`).join('');
  document.head.append(
    element('script', { type: 'importmap', text: JSON.stringify({ imports }) }),
    element('script', { type: 'module', src: scriptUrl(`${main} playground.onStarted();`) }),
  );
  return files;
}
