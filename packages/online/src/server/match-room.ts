// A Colyseus room that gives the engine's `Relay` its sockets and its clock.

import { randomInt } from 'node:crypto';
import { CloseCode, Protocol, Room, ServerError, matchMaker, type Client } from '@colyseus/core';
import { Relay, type Line } from 'waggle-engine';
import { CODE_LENGTH, CODE_LETTERS, TEXT } from '../protocol.js';
import type { Cluster } from './cluster.js';
import type { Settings } from './options.js';

/** Milliseconds between looks at the clock, which is the most by which a step closes late. */
const TICK = 8;
/** Places beyond the spectators': 8 seats, each with a dead socket that is not yet noticed. */
const PLAYERS_PLACES = 16;

/** What the request that opens a room says of it. */
export interface Opening {
  address: string;
  isQuick: boolean;
}

/** What all the rooms of a process share. */
export interface Shared {
  settings: Settings;
  cluster: Cluster | undefined;
  /** The address from which each room was opened. */
  openers: Map<Room, string>;
}

export class MatchRoom extends Room {
  // A match outlasts a moment in which all of its players have dropped.
  override autoDispose = false;
  // Above the relay's own limit, which tells the client why. This one counts Colyseus's frames too.
  override maxMessagesPerSecond = 2000;
  readonly #lines = new Map<Client, Line>();
  #shared!: Shared;
  #relay!: Relay;
  #counted: { count: number; release(): void } | undefined;
  #isPublic = false;
  /** Seconds, by a clock that is never set back. */
  #tickedAt = process.uptime();
  #occupiedAt = this.#tickedAt;

  override async onCreate(options: Opening & { shared: () => Shared }): Promise<void> {
    this.#shared = options.shared();
    const { settings } = this.#shared;
    this.#relay = new Relay(settings);
    await this.#admit(options.address);
    this.roomId = await unusedCode();
    // Colyseus sends strangers to a public room until it is full, so that has no place to spare.
    if (options.isQuick) await this.setMatchmaking({ maxClients: settings.players ?? 2 });
    else await this.#makePrivate();
    this.#isPublic = options.isQuick;

    this.onMessageBytes(TEXT, (client, bytes: Buffer) => {
      this.#lines.get(client)?.send(bytes.toString());
    });
    this.setTimestep(() => this.#tick(), TICK);
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    // This hears each frame first, so that Colyseus decodes nothing that a match does not send.
    client.ref.on('message', ([kind, type]: Buffer) => {
      const isText = kind === Protocol.ROOM_DATA_BYTES && type === TEXT;
      if (isText || kind === Protocol.JOIN_ROOM) return;
      this.kickClient(client.sessionId, CloseCode.WITH_ERROR);
    });
    const oneWay = this.#shared.settings.roundTrip / 2;
    const toClient: Line = {
      send: (text) => client.send(TEXT, text),
      close: () => this.kickClient(client.sessionId),
    };
    this.#lines.set(client, delayed(this.#relay.connect(delayed(toClient, oneWay)), oneWay));
  }

  override onLeave(client: Client): void {
    this.#lines.get(client)?.close();
    this.#lines.delete(client);
  }

  override onBeforeShutdown(): void {
    this.#relay.close('The server is shutting down.');
  }

  override onDispose(): void {
    this.#shared.openers.delete(this);
    this.#counted?.release();
  }

  /** A fault in one room ends that room alone. */
  override onUncaughtException(error: Error, methodName: string): void {
    if (methodName === 'onCreate') return;
    console.error(error);
    void this.disconnect(CloseCode.WITH_ERROR);
  }

  async #admit(address: string): Promise<void> {
    const { settings, cluster, openers } = this.#shared;
    if (openers.size >= settings.maxRooms) {
      throw new ServerError(503, 'The server has no room to spare. Try again later.');
    }
    openers.set(this, address);
    try {
      if (cluster) this.#counted = await cluster.countRoom(address);
      const count =
        this.#counted?.count ?? [...openers.values()].filter((other) => other === address).length;
      if (count > settings.roomsPerAddress) {
        throw new ServerError(429, 'Too many rooms were opened from here. Try again later.');
      }
    } catch (error) {
      this.onDispose();
      throw error;
    }
  }

  #makePrivate(): Promise<void> {
    this.#isPublic = false;
    const maxClients = PLAYERS_PLACES + (this.#shared.settings.spectators ?? 16);
    return this.setMatchmaking({ private: true, maxClients });
  }

  #tick(): void {
    const relay = this.#relay;
    const now = process.uptime();
    relay.advance(now - this.#tickedAt);
    this.#tickedAt = now;
    if (this.#isPublic && relay.hasBegun) this.#makePrivate().catch(console.error);

    if (this.clients.length) this.#occupiedAt = now;
    else if (relay.isOver) void this.disconnect();
    else if (!relay.hasBegun && now - this.#occupiedAt > this.#shared.settings.emptyTime) {
      relay.close();
    }
  }
}

async function unusedCode(): Promise<string> {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)]!;
  const code = Array.from({ length: CODE_LENGTH }, letter).join('');
  return (await matchMaker.getRoomById(code)) ? unusedCode() : code;
}

function delayed(line: Line, seconds: number): Line {
  if (!seconds) return line;
  // Node runs timers of one length in the order in which they were set.
  return {
    send: (text) => void setTimeout(() => line.send(text), seconds * 1000),
    close: () => void setTimeout(() => line.close(), seconds * 1000),
  };
}
