// A reader's edits, as the text of each changed file by its path: in storage, and in a link.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { bytesOf } from './paths.js';

const VERSION = 1;
const PREFIX = '#code=';
/** The most that a link may unpack to, in bytes. */
const MAX_SIZE = 4_000_000;

const keyOf = (topic) => `waggle-playground:${topic}`;
const toJson = (files) => JSON.stringify({ version: VERSION, files });

/** Keeps only the files that the example has, so a link cannot put others into a download. */
function fromJson(json, originals) {
  const { version, files } = JSON.parse(json);
  if (version !== VERSION) throw new Error(`its format is ${version}`);
  return Object.fromEntries(
    Object.entries(files).filter(
      ([path, text]) => Object.hasOwn(originals, path) && typeof text === 'string',
    ),
  );
}

export const isLink = () => location.hash.startsWith(PREFIX);

export function linkTo(edits) {
  const packed = btoa(strFromU8(deflateSync(strToU8(toJson(edits))), true));
  // Chat programs end a link at some of Base64's signs.
  const code = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return location.href.split('#')[0] + PREFIX + code;
}

/** The edits in the page's address, or else the stored ones. Throws if they cannot be read. */
export function loadEdits(topic, originals) {
  if (!isLink()) return fromJson(localStorage.getItem(keyOf(topic)) ?? toJson({}), originals);
  const code = location.hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
  const json = strFromU8(inflateSync(bytesOf(code), { out: new Uint8Array(MAX_SIZE) }));
  return fromJson(json, originals);
}

/** Edits to a link's code stay in the address, so that opening a link never costs you your own. */
export function storeEdits(topic, edits) {
  if (isLink()) history.replaceState(history.state, '', linkTo(edits));
  else if (Object.keys(edits).length) localStorage.setItem(keyOf(topic), toJson(edits));
  else localStorage.removeItem(keyOf(topic));
}
