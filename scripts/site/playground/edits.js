// A reader's edits, as the text of each changed file by its path: in storage, and in a link.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { bytesOf } from './paths.js';

const VERSION = 1;
const PREFIX = '#code=';
/** The most that a link may unpack to, in bytes. */
const MAX_SIZE = 4_000_000;

export const keyOf = (topic) => `waggle-playground:${topic}`;
const toJson = (files) => JSON.stringify({ version: VERSION, files });

/** With the files that the example has since lost, which are the reader's work too. */
function fromJson(json) {
  const { version, files } = JSON.parse(json);
  if (version !== VERSION) throw new Error(`its format is ${version}`);
  return Object.fromEntries(Object.entries(files).filter(([, text]) => typeof text === 'string'));
}

export const isLink = () => location.hash.startsWith(PREFIX);

/** `file` is the one to open. */
export function linkTo(edits, file) {
  const packed = btoa(strFromU8(deflateSync(strToU8(toJson(edits))), true));
  const link = new URL(location);
  if (file) link.searchParams.set('file', file);
  // Chat programs end a link at some of Base64's signs.
  link.hash = PREFIX + packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return link.href;
}

/** The edits in the page's address, or else the stored ones. Throws if there is no reaching them. */
export function loadEdits(topic) {
  if (isLink()) {
    const code = location.hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    return fromJson(strFromU8(inflateSync(bytesOf(code), { out: new Uint8Array(MAX_SIZE) })));
  }
  const json = localStorage.getItem(keyOf(topic));
  try {
    return json ? fromJson(json) : {};
  } catch {
    // As a file, so that the next edit does not write over them.
    return { 'unreadable edits.txt': json };
  }
}

/** Edits to a link's code stay in the address, so that opening a link never costs you your own. */
export function storeEdits(topic, edits) {
  if (isLink()) history.replaceState(history.state, '', linkTo(edits));
  else if (Object.keys(edits).length) localStorage.setItem(keyOf(topic), toJson(edits));
  else localStorage.removeItem(keyOf(topic));
}
