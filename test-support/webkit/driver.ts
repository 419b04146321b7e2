// WebKitGTK on a virtual screen, driven over classic WebDriver.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { vi } from 'vitest';

const TIMEOUT_MS = 120_000;

export interface Session {
  /** Sends a command, such as `POST /url`, and returns its value. */
  send<T>(method: string, path: string, body?: object): Promise<T>;
  close(): Promise<void>;
}

export async function startSession(): Promise<Session> {
  const children: ChildProcess[] = [];
  const stop = (): void => children.reverse().forEach((child) => child.kill());
  try {
    // Xvfb chooses a free display, and prints its number once it is ready.
    const flags = ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'];
    const screen = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
    children.push(screen);
    const [display] = await once(screen.stdout, 'data', {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });

    const port = await findFreePort();
    const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' };
    children.push(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }));
    const driver = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request('GET', `${driver}/status`), TIMEOUT_MS);

    const capabilities = { alwaysMatch: { timeouts: { script: TIMEOUT_MS } } };
    const created = await request<{ sessionId: string }>('POST', `${driver}/session`, {
      capabilities,
    });
    const session = `${driver}/session/${created.sessionId}`;
    return {
      send: (method, path, body) => request(method, session + path, body),
      close: () => request<undefined>('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function request<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
