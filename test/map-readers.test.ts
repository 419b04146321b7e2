// Tiled and LDtk share the Tilemap, and a game must not ship the reader that it does not import.
import { join } from 'node:path';
import { build, defaultClientConditions, type Rolldown } from 'vite';
import { expect, test } from 'vitest';

const ENGINE = join(import.meta.dirname, '../packages/engine/src/index.ts');
/** Words that only each reader needs. */
const WORDS = {
  loadTilemap: ['firstgid', 'parsererror', 'zstd'],
  loadLdtk: ['layerDefUid', 'FitInside'],
};

async function bundle(name: string) {
  const game = `import { ${name} } from ${JSON.stringify(ENGINE)}; console.log(${name});`;
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['waggle-source', ...defaultClientConditions] },
    plugins: [
      {
        name: 'game',
        resolveId: (id) => (id === 'game' ? '\0game' : undefined),
        load: (id) => (id === '\0game' ? game : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'game' } },
  })) as Rolldown.RolldownOutput;
  return output.map((chunk) => (chunk.type === 'chunk' ? chunk.code : '')).join('');
}

test.each(Object.entries(WORDS))(
  '%s brings only its own reader',
  async (name, own) => {
    const code = await bundle(name);
    expect(
      Object.values(WORDS)
        .flat()
        .filter((word) => code.includes(word)),
    ).toEqual(own);
  },
  60_000,
);
