import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';
import * as geometry from '../../src/core/geometry/index.js';

/** Runs in Node and, as text, in the page. A number's shortest text fixes all of its bits. */
function sample({ sin, cos, atan2 }: Pick<typeof geometry, 'sin' | 'cos' | 'atan2'>) {
  const lines = [];
  for (const step of [1e-9, 0.00137, 0.731, 977.3, 1.3e17]) {
    for (let i = -4000; i < 4000; i++) {
      lines.push(`${sin(i * step)} ${cos(i * step)} ${atan2(i * step, 3 - (i % 97) * step)}`);
    }
  }
  return lines.join('\n');
}

test('sin, cos and atan2 give the same bits in Chromium as in Node', async () => {
  const page = await openBlank();
  const inChromium = (await page.evaluate<string>(`(${sample})(window.waggle)`)).split('\n');
  const inNode = sample(geometry).split('\n');
  expect(inChromium).toHaveLength(40_000);
  expect(inChromium.find((line, index) => line !== inNode[index])).toBeUndefined();
});
