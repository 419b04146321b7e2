// Checks all of a recording at once, so that a replay never fails halfway for its file's sake.

import { loadFile, parseJson, readText, type LoadOptions } from '../../files/assets/seams.js';
import { check, describe } from '../../core/support/check.js';
import { FORMAT, MAX_ENTRIES, MAX_LENGTH, MAX_NESTING, MAX_STEPS, VERSION } from './format.js';
import type { Recording } from './format.js';
import { checkShape } from './shape.js';
import { readerOf } from './versions.js';

export interface Limits {
  maxBytes: number;
  maxSteps: number;
}

const FORMAT_LIMITS: Limits = { maxBytes: MAX_LENGTH, maxSteps: MAX_STEPS };

/** Loads a recording from a URL, or from a file that the user chose, and checks it. */
export function loadRecording(
  from: string | URL | Blob,
  options?: LoadOptions,
): Promise<Recording> {
  return from instanceof Blob ? readFile(from) : loadFile(from, options, (file) => readFile(file));
}

export async function readFile(file: Blob, limits = FORMAT_LIMITS): Promise<Recording> {
  checkLength(file.size, limits);
  return readRecording(await readText(file), limits);
}

/** A checked copy of a recording or of its JSON text. */
export function readRecording(source: unknown, limits = FORMAT_LIMITS): Recording {
  try {
    const isText = typeof source === 'string';
    if (isText) checkLength(source.length, limits);
    const recording = (isText ? parseJson(source.replace(/^\uFEFF/, '')) : source) as Recording;
    checkHeader(recording, limits);
    // Through text, which also refuses a cycle, and nesting too deep to copy later.
    const text = toText(recording);
    checkLength(text.length, limits);
    const copy = JSON.parse(text) as Recording;
    checkShape(copy);
    checkIsWhole(copy);
    return copy;
  } catch (cause) {
    throw new Error(`The recording cannot be replayed: ${(cause as Error).message}`, { cause });
  }
}

function toText(recording: Recording): string {
  try {
    return JSON.stringify(recording);
  } catch (cause) {
    if (!/stack|recursion/i.test((cause as Error).message)) throw cause;
    throw new Error(`it is nested too deeply: the limit is ${MAX_NESTING} levels.`, { cause });
  }
}

function checkLength(length: number, { maxBytes }: Limits): void {
  if (length <= maxBytes) return;
  throw new Error(`it is too large: ${length} bytes, and the limit is ${maxBytes}.`);
}

/** What can be told without reading the lists. */
function checkHeader(recording: Recording, { maxSteps }: Limits): void {
  if (recording?.format !== FORMAT) {
    throw new Error(
      `it is not a recording, which has "format": "${FORMAT}". It is ${describe(recording)}.`,
    );
  }
  const { version, steps } = recording;
  if (Number.isInteger(version) && version > VERSION) {
    throw new Error(
      `it is of version ${version}, which is newer than this engine's ${VERSION}. ` +
        'Update waggle-engine.',
    );
  }
  check([1, 2, 3].includes(version), 'version', '1, 2 or 3', version);
  if (typeof steps === 'number' && steps > maxSteps) {
    throw new Error(`it is too long: ${steps} steps, and the limit is ${maxSteps}.`);
  }
  for (const [name, list] of Object.entries(recording)) {
    if (name === 'data' || !Array.isArray(list) || list.length <= MAX_ENTRIES) continue;
    throw new Error(
      `it is too large: ${name} has ${list.length} entries, and the limit is ${MAX_ENTRIES}.`,
    );
  }
}

function checkIsWhole(recording: Recording): void {
  const { version, steps, timeline, checksums, checksumInterval, parts, details } = recording;
  const compare = (what: string, found: number, expected: number): void => {
    if (found === expected) return;
    const fault = found < expected ? 'truncated' : 'malformed';
    throw new Error(`it is ${fault}: it should have ${expected} ${what}, but has ${found}.`);
  };
  let found = 0;
  for (const entry of timeline) if (typeof entry === 'number' && entry > 0) found += entry;
  compare('steps in its timeline', found, steps);
  compare('checksums', checksums.length, Math.floor(steps / checksumInterval));
  if (!readerOf(version).hasAdditions) return;
  compare('parts', parts!.length, checksums.length + 1);
  if (details) compare('details', details.length, checksums.length + 1);
}
