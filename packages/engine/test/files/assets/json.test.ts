import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadJson } from '../../../src/files/assets/index.js';
import { tempFolder } from './fixtures.js';

const text = '{\r\n"name": "café"\r\n}';
const load = (content: string | Buffer) =>
  loadJson(join(tempFolder({ 'a.json': content }), 'a.json'));

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
])('reads %s', async (_, bytes) => {
  expect(await load(bytes)).toEqual({ name: 'café' });
});

test.each([
  ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('refuses %s, and says how to save it', async (_, bytes) => {
  await expect(load(bytes)).rejects.toThrow(/a\.json: it is not UTF-8 text\. Save it/);
});

test('says why a file is not JSON', async () => {
  await expect(load('{"a": 1,}')).rejects.toThrow(/a\.json: it is not valid JSON \(.*position 8/);
  await expect(load('\n')).rejects.toThrow('a.json: the file is empty');
});
