// Readers for `loadFile` that take text as editors really save it.

import { parseXml } from '#platform';

/** Decodes UTF-8, UTF-16 with a byte order mark, or else Windows-1252. Drops the mark. */
export async function readText(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 takes a short cut that reads Latin-1, which lacks ’, € and others.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

export function parseJson(text: string): unknown {
  if (!text.trim()) throw new Error('the file is empty');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON (${(cause as Error).message})`, { cause });
  }
}

/** Parses XML, and throws if it is not well formed. */
export async function parseValidXml(text: string): Promise<Document> {
  const document = await parseXml(text.trim());
  if (document.querySelector('parsererror')) throw new Error('it is not valid XML');
  return document;
}

export async function readJson(blob: Blob): Promise<unknown> {
  return parseJson(await readText(blob));
}
