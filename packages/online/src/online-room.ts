// The engine's `Room`, over Colyseus's client.

import { Client, type SeatReservation, type Room as Connection } from '@colyseus/sdk';
import type { EndReason, Line, Room } from 'waggle-engine';
import { TEXT } from './protocol.js';

/** Milliseconds for which the server's answer is awaited. */
const PATIENCE = 20_000;

/** Why no place was had. Its message can be shown to a player. */
export class Refusal extends Error {
  /** As a `MatchError` has it, for a game that words it itself. */
  readonly reason: EndReason;

  constructor(reason: EndReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

const REASONS: Partial<Record<number, EndReason>> = { 404: 'closed', 429: 'limit', 503: 'limit' };

/** Asks the server for a place in a room. */
export async function reserve(url: URL): Promise<SeatReservation> {
  const signal = AbortSignal.timeout(PATIENCE);
  const { status, answer } = await fetch(url, { method: 'POST', signal })
    .then(async (response) => ({ status: response.status, answer: await response.json() }))
    .catch((cause: unknown) => {
      throw new Refusal('lost', `No game server answers at ${url.origin}.`, { cause });
    });
  if (status === 200) return answer;
  throw new Refusal(REASONS[status] ?? 'error', answer.error);
}

/** A room on the server, to be handed to `joinMatch`. */
export class OnlineRoom implements Room {
  /** What others give to `findRoom`. */
  readonly code: string;
  readonly #rooms: URL;
  /** The place that came with the room, until the first connection takes it. */
  #reservation: SeatReservation | undefined;

  constructor(rooms: URL, reservation: SeatReservation) {
    this.code = reservation.roomId;
    this.#rooms = rooms;
    this.#reservation = reservation;
  }

  /** This page's address, with the code as its `room` parameter. */
  get link(): string {
    const url = new URL(location.href);
    url.searchParams.set('room', this.code);
    return url.href;
  }

  /** The token of this tab's seat. Each tab has its own, so that two can play each other. */
  get token(): string | undefined {
    return withStorage((storage) => storage.getItem(this.#tokenKey)) ?? undefined;
  }

  /** Keeps the token over a reload. */
  keepToken(token: string | undefined): void {
    const key = this.#tokenKey;
    withStorage((storage) => (token ? storage.setItem(key, token) : storage.removeItem(key)));
  }

  /** `joinMatch` calls this, and again after each drop. */
  connect(client: Line): Line {
    let isOpen = true;
    const drop = (): void => {
      if (!isOpen) return;
      isOpen = false;
      client.close();
    };
    const opening = this.#open().then(
      (connection) => {
        // The match comes back by its own token, which also outlasts a reload.
        connection.reconnection.enabled = false;
        connection.onMessage(TEXT, (text: string) => void (isOpen && client.send(text)));
        connection.onLeave(drop);
        return connection;
      },
      (error: unknown) => {
        const isGone = isOpen && error instanceof Refusal && error.reason === 'closed';
        if (isGone) client.send(JSON.stringify(['end', 'closed', 'The room has closed.']));
        drop();
      },
    );
    const whenOpen = (use: (connection: Connection) => unknown): void =>
      void opening.then((connection) => connection?.connection.isOpen && use(connection));
    return {
      send(text) {
        if (isOpen) whenOpen((to) => to.sendBytes(TEXT, new TextEncoder().encode(text)));
      },
      close() {
        isOpen = false;
        whenOpen((connection) => connection.leave(false));
      },
    };
  }

  get #tokenKey(): string {
    return `waggle-seat:${this.code}`;
  }

  async #open(): Promise<Connection> {
    const colyseus = new Client(this.#rooms.href);
    const reservation = this.#reservation;
    this.#reservation = undefined;
    // A place lapses if the game is slow to join, and then another is asked for.
    const first =
      reservation && (await colyseus.consumeSeatReservation(reservation).catch(() => {}));
    return first ?? colyseus.consumeSeatReservation(await reserve(new URL(this.code, this.#rooms)));
  }
}

/** Node and sandboxed frames have no storage. A reload then comes back as a new player. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
