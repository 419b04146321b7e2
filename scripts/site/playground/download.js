import { strToU8, zipSync } from 'fflate';
import { bytesOf } from './paths.js';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A zip of the project and of the engine's tarball, whose bytes are `engine`. */
export function zipProject(name, { texts, binaries, tarball, libraries, tools }, engine) {
  const setUp = {
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: { dev: 'vite', build: 'vite build', typecheck: 'tsc' },
      dependencies: { ...libraries, 'waggle-engine': `file:vendor/${tarball}` },
      devDependencies: tools,
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'ES2023',
        module: 'preserve',
        types: ['vite/client'],
        strict: true,
        skipLibCheck: true,
        noEmit: true,
      },
    }),
    'vite.config.js': `import { defineConfig } from 'vite';
import { waggle } from 'waggle-engine/vite';

export default defineConfig({ base: './', plugins: [waggle()] });
`,
    'README.md': `# ${name}

With Node 20.19 or later, run \`npm install\` and then \`npm run dev\`. \`npm run build\` writes
\`dist/\`, for any static host. The manual is in \`node_modules/waggle-engine/docs\`.
`,
    '.gitignore': 'node_modules/\ndist/\n',
  };
  const files = { [`vendor/${tarball}`]: [engine, { level: 0 }] };
  for (const [path, text] of Object.entries({ ...texts, ...setUp })) files[path] = strToU8(text);
  for (const [path, base64] of Object.entries(binaries)) files[path] = bytesOf(base64);
  return new Blob([zipSync({ [name]: files })], { type: 'application/zip' });
}

/**
 * The example's texts with the edits. Any file that it does not have becomes plain text in a folder
 * apart, since a link could name one that `npm` or Vite would run.
 */
export function textsToZip(originals, edits) {
  const placeOf = (path) =>
    Object.hasOwn(originals, path) ? path : `former/${path.replace(/[^\w.-]/g, '_')}.txt`;
  const edited = Object.entries(edits).map(([path, text]) => [placeOf(path), text]);
  return { ...originals, ...Object.fromEntries(edited) };
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
