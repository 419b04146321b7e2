// Readers for `loadFile`: text, JSON and XML.

import { createDomParser } from '#platform';

/** An `&` that begins no entity, or else a comment or CDATA, in which it may stand. */
const AMPERSAND = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:]]>|$)|&(?!#?\w+;)/gs;

/** Decodes UTF-8, with or without a byte order mark. */
export async function readText(blob: Blob): Promise<string> {
  const bytes = await blob.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text. Save it again as text, with the encoding UTF-8');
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

/** Gives the root element, and throws if the text is not well formed. */
export async function parseXml(text: string): Promise<Element> {
  const xml = (await createDomParser()).parseFromString(text.trim(), 'application/xml');
  const failure = xml.getElementsByTagName('parsererror')[0];
  if (!failure && xml.documentElement) return xml.documentElement;
  // Adobe Animate writes these. Parsers read on in search of a semicolon, and blame another place.
  const bare = [...text.matchAll(AMPERSAND)].find(([match]) => match === '&');
  if (bare) {
    const line = text.slice(0, bare.index).split(/\r\n?|\n/).length;
    throw new Error(`it is not valid XML (line ${line} has a bare "&": write it as "&amp;")`);
  }
  // Chromium puts the cause in a <div>, between two headings.
  const cause = failure?.getElementsByTagName('div')[0] ?? failure;
  throw new Error(`it is not valid XML (${cause?.textContent.trim() ?? 'it has no element'})`);
}

export async function readJson(blob: Blob): Promise<unknown> {
  return parseJson(await readText(blob));
}
