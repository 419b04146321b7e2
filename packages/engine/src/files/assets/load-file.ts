// The one way in for every file, so that each failure names the URL and the cause.

import { locate, request } from '#platform';
import { check } from '../../core/support/check.js';
import { NoFileError } from './missing-file.js';
import { unlessStalled } from './stall.js';

/** What every loader takes. */
export interface LoadOptions {
  /** Cancels the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Fetches a file and hands it to `read`, with the absolute URL that it came from after redirects.
 * Whatever `read` throws becomes the cause in "Could not load <url>: <cause>".
 */
export async function loadFile<T>(
  url: string | URL,
  { signal }: LoadOptions = {},
  read: (blob: Blob, url: string) => T | Promise<T>,
): Promise<T> {
  check(url && (typeof url === 'string' || url.href), 'The URL', 'a string or a URL', url);
  try {
    const address = (url = locate(url));
    const file = await unlessStalled((own, noteBytes) => download(address, own, noteBytes), signal);
    const result = await read(...file);
    signal?.throwIfAborted();
    return result;
  } catch (cause) {
    signal?.throwIfAborted();
    const shortUrl = String(url).replace(/^(data:.{40}).+/s, '$1…');
    throw new Error(`Could not load ${shortUrl}: ${(cause as Error).message}`, { cause });
  }
}

async function download(
  url: string,
  signal: AbortSignal,
  noteBytes: () => void,
): Promise<[blob: Blob, from: string]> {
  const response = await request(url, signal);
  const { ok, status, headers, body } = response;
  noteBytes();
  if (!ok) throw new NoFileError(`the server answered ${status}`, { cause: status });
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      noteBytes();
      output.enqueue(chunk);
    },
  });
  const blob = await new Response(body?.pipeThrough(meter), { headers }).blob();
  // The type alone is no proof: some servers call everything HTML.
  if (blob.type.includes('html') && /^\s*<(?!\?xml)/.test(await blob.text())) {
    throw new NoFileError('an HTML page came back, so the file is probably missing');
  }
  return [blob, response.url || url];
}
