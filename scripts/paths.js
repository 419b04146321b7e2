import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');
export const ENGINE = join(ROOT, 'packages/engine');
export const ONLINE = join(ROOT, 'packages/online');
export const DEMO = join(ROOT, 'packages/demo-treasure-hunter');
export const EXAMPLES = join(ROOT, 'packages/examples');

export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
