// The host for a page that has storage of its own. The run waits in IndexedDB, which has room for
// it, under a ticket in sessionStorage, so that each page of each tab finds its own.

import type { DevtoolsHost } from './host.js';

const TICKET_KEY = 'waggle-devtools-run';
const DATABASE = 'waggle-devtools';
const STORE = 'runs';
/** Milliseconds after which a run is taken to be that of a closed tab. */
const KEEP_TIME = 7 * 24 * 3600 * 1000;

type GuestFrame = HTMLIFrameElement & { waggleHost?: DevtoolsHost };

/**
 * Keeps the run in the browser's storage, and reloads with `location.reload`. `name` tells the
 * games of one tab apart. Default: the page's path.
 */
export function pageHost(name?: string): DevtoolsHost {
  return (frameElement as GuestFrame | null)?.waggleHost ?? new PageHost(name);
}

class PageHost implements DevtoolsHost {
  readonly #name: string | undefined;
  /** The time, so that old runs sort first. The fraction tells apart tabs that open together. */
  readonly #ticket = Date.now() + Math.random();
  #database: Promise<IDBDatabase> | undefined;

  constructor(name: string | undefined) {
    this.#name = name;
  }

  async load(): Promise<unknown> {
    const ticket = sessionStorage.getItem(this.#key);
    return ticket && (await this.#transact('readonly', (runs) => runs.get(Number(ticket))));
  }

  async save(run: unknown): Promise<void> {
    const key = this.#key;
    const former = Number(sessionStorage.getItem(key));
    await this.#transact('readwrite', (runs) => {
      runs.delete(IDBKeyRange.upperBound(Date.now() - KEEP_TIME));
      return runs.put(run, this.#ticket);
    });
    // A page that is unloading may not get here, so the former run stays until the ticket is changed.
    sessionStorage.setItem(key, String(this.#ticket));
    if (former !== this.#ticket) await this.#transact('readwrite', (runs) => runs.delete(former));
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

  get #key(): string {
    return `${TICKET_KEY}:${this.#name ?? location.pathname}`;
  }

  async #transact(
    mode: IDBTransactionMode,
    use: (runs: IDBObjectStore) => IDBRequest,
  ): Promise<unknown> {
    const database = await (this.#database ??= openDatabase());
    const transaction = database.transaction(STORE, mode, { durability: 'relaxed' });
    const request = use(transaction.objectStore(STORE));
    // Now, or an unloading page would take the transaction with it.
    transaction.commit();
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
