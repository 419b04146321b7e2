// Classic WebDriver has no console events. So a page is served through a relay, which puts a
// script of its own first. It is a file, because a strict Content Security Policy refuses one inline.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isIconRequest } from '../errors.js';

const SCRIPT_PATH = '/__errors__.js';
const SCRIPT = `{
  const errors = (window.__errors__ = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push('Refused ' + event.blockedURI));
  const log = console.error;
  console.error = (...parts) => (errors.push(parts.map(String).join(' ')), log(...parts));
}`;

/** An expression for the errors that a relayed page has had. */
export const PAGE_ERRORS = 'window.__errors__';

export interface Relay {
  /** The same page through the relay. Its origin is new, so its storage is empty. */
  url: string;
  /** The requests that the server refused. */
  failures: string[];
  close(): void;
}

/** `url` is a page of one of the test's own servers. */
export async function startRelay(url: string): Promise<Relay> {
  const { origin } = new URL(url);
  const failures: string[] = [];

  async function answer(path: string): Promise<Response> {
    if (path === SCRIPT_PATH) {
      return new Response(SCRIPT, { headers: { 'Content-Type': 'text/javascript' } });
    }
    const response = await fetch(origin + path, { headers: { 'Accept-Encoding': 'identity' } });
    if (!response.ok && !isIconRequest(path)) failures.push(`${response.status} ${path}`);
    if (!response.headers.get('Content-Type')?.includes('text/html')) return response;
    const tag = `<script src="${SCRIPT_PATH}"></script>`;
    return new Response(
      (await response.text()).replace(/^(<!doctype html>)?/i, `$&${tag}`),
      response,
    );
  }

  const server = createServer(async (request, response) => {
    try {
      const answered = await answer(request.url!);
      const body = Buffer.from(await answered.arrayBuffer());
      const headers = [...answered.headers].filter(([name]) => !/length|encoding/.test(name));
      response.writeHead(answered.status, Object.fromEntries(headers)).end(body);
    } catch (error) {
      failures.push(`${error} for ${request.url}`);
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: url.replace(origin, `http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    failures,
    close: () => server.close().closeAllConnections(),
  };
}
