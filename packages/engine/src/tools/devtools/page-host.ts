// The host for a page that has storage of its own. The run waits in IndexedDB, which has room for
// it, under a ticket in sessionStorage, so that each tab finds its own.

import type { DevtoolsHost } from './host.js';

const TICKET_KEY = 'waggle-devtools-run';
const DATABASE = 'waggle-devtools';
const STORE = 'runs';
/** Milliseconds after which a run is taken to be that of a closed tab. */
const KEEP_TIME = 7 * 24 * 3600 * 1000;

type GuestFrame = HTMLIFrameElement & { waggleHost?: DevtoolsHost };

/** Keeps the run in the browser's storage, and reloads with `location.reload`. */
export function pageHost(): DevtoolsHost {
  return (frameElement as GuestFrame | null)?.waggleHost ?? new PageHost();
}

class PageHost implements DevtoolsHost {
  #database: Promise<IDBDatabase> | undefined;

  async load(): Promise<unknown> {
    const ticket = sessionStorage.getItem(TICKET_KEY);
    return ticket && (await this.#transact('readonly', (runs) => runs.get(Number(ticket))));
  }

  async save(run: unknown): Promise<void> {
    const former = Number(sessionStorage.getItem(TICKET_KEY));
    // The time, so that old runs sort first. The fraction tells apart tabs that save together.
    const ticket = Date.now() + Math.random();
    if (!run) sessionStorage.removeItem(TICKET_KEY);
    await this.#transact('readwrite', (runs) => {
      if (run) runs.put(run, ticket);
      runs.delete(former);
      return runs.delete(IDBKeyRange.upperBound(ticket - KEEP_TIME));
    });
    if (run) sessionStorage.setItem(TICKET_KEY, String(ticket));
  }

  reload(): void {
    location.reload();
  }

  spawn(guest: DevtoolsHost, signal: AbortSignal): void {
    const frame: GuestFrame = document.createElement('iframe');
    const { clientWidth, clientHeight } = document.body;
    frame.waggleHost = guest;
    frame.inert = true;
    // Not `display: none`, under which a page has no size and no animation frames.
    frame.style.cssText = 'position:fixed;left:0;top:0;border:0;visibility:hidden';
    frame.width = String(clientWidth || innerWidth);
    frame.height = String(clientHeight || innerHeight);
    frame.src = location.href;
    document.documentElement.append(frame);
    signal.addEventListener('abort', () => frame.remove());
  }

  async #transact(
    mode: IDBTransactionMode,
    use: (runs: IDBObjectStore) => IDBRequest,
  ): Promise<unknown> {
    const database = await (this.#database ??= openDatabase());
    const transaction = database.transaction(STORE, mode, { durability: 'relaxed' });
    const request = use(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
