// Writes Wicklings' pictures and its font: `node scripts/wicklings/build-art.js`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeAtlas } from '../../../demo-treasure-hunter/tools/art/write-atlas.js';
import { bitmapFont } from './font.js';
import { frames } from './sprites.js';
import { tileSheet } from './tiles.js';

const folder = fileURLToPath(new URL('../../public/wicklings', import.meta.url));
const write = (file, content) => writeFileSync(join(folder, file), content);
const font = bitmapFont();

mkdirSync(join(folder, 'sounds'), { recursive: true });
writeAtlas(frames, folder, '');
write('tiles.png', tileSheet.toPng());
write('font.png', font.sheet.toPng());
write('font.fnt', font.text);
