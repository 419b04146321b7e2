import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';

const INDEX = fileURLToPath(new URL('../../../src/index.ts', import.meta.url));

/** The files of `folder` that a game of these imports ships any of. */
async function shippedWith(names: string, folder = '/src/play/ui/') {
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['waggle-source', 'browser'] },
    build: { write: false, rolldownOptions: { input: 'game' } },
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id === 'game' ? id : null),
        load: (id) =>
          id === 'game'
            ? `import { ${names} } from ${JSON.stringify(INDEX)}; use(${names});`
            : null,
      },
    ],
  })) as Rolldown.RolldownOutput;
  return Object.entries(output[0].modules)
    .filter(([id, { renderedLength }]) => id.includes(folder) && renderedLength)
    .map(([id]) => id.split('/').at(-1)!);
}

test('a game ships only the UI that it imports', async () => {
  expect(await shippedWith('Engine, Sprite')).toEqual([]);
  const files = await shippedWith('Engine, Button');
  expect(files).toContain('button.ts');
  expect(
    files.filter((file) =>
      /dropdown|scroll|slider|text|dialog|stack|grid|tooltip|bubble|attention|player|route/.test(
        file,
      ),
    ),
  ).toEqual([]);
});

test('a table of strings ships no rich text', async () => {
  const files = await shippedWith('Engine, Strings, Dropdown, Tooltip', '/src/text/');
  expect(files).toContain('phrase.ts');
  expect(files.filter((file) => /rich|markup|parse|lettering/.test(file))).toEqual([]);
});

test('plain text ships nothing of rich text, bitmap fonts or reordering', async () => {
  const files = await shippedWith('Engine, Text, Label', '/src/text/');
  expect(files).toContain('layout.ts');
  expect(
    files.filter((file) =>
      /rich|markup|parse|strings|phrase|lettering|bitmap|glyphs|bidi/.test(file),
    ),
  ).toEqual([]);
});
