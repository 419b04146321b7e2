import { once } from 'node:events';
import { get } from 'node:http';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { matchMaker } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { createServer } from 'vite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom, findRoom, quickMatch } from '../src/index.js';
import { serveRooms, startServer, type ServerOptions } from '../src/server/index.js';
import { expectRelaying, sit, until } from './player.js';

async function serve(options: ServerOptions = {}) {
  const { url, close } = await startServer({ port: 0, ...options });
  const closeOnce = vi.fn(close);
  onTestFinished(() => (closeOnce.mock.calls.length ? undefined : close()));
  return { server: url, close: closeOnce };
}

async function startMatch(at: { server: string }) {
  const room = await createRoom(at);
  const [one, other] = [sit(room), sit(await findRoom(room.code, at))];
  await Promise.all([one.hears('begin'), other.hears('begin')]);
  return { room, one, other };
}

const post = (url: string, headers = {}) => fetch(url, { method: 'POST', headers });
const failure = (promise: Promise<unknown>) => promise.then(String, (error) => error.message);

describe('meeting', () => {
  test('by a code as people type it, or by a link', async () => {
    const at = await serve({ players: 3 });
    const room = await createRoom(at);
    const typed = ` ${room.code.slice(0, 4)}-${room.code.slice(4).toLowerCase()}\n`;
    const host = sit(room);
    const guest = sit(await findRoom(typed, at));
    sit(await findRoom(`https://example.com/game/?a=1&room=${room.code}#top`, at));
    await expectRelaying(host, guest);
    expect((await findRoom(`${room.code}).`, at)).code).toBe(room.code);
    await expect(findRoom('../new', at)).rejects.toThrow("not a room's code");
    await expect(findRoom('BBBBBBBB', at)).rejects.toThrow('No room has that code');
    await expect(findRoom('BBBBBBBB', at)).rejects.toMatchObject({ reason: 'closed' });
  });

  test('a quick match pairs those of one build, and enters no private or begun room', async () => {
    const at = await serve();
    const secret = await createRoom(at);
    const old = await quickMatch({ ...at, build: 'old' });
    const rooms = await Promise.all([1, 2, 3, 4].map(() => quickMatch(at)));
    const codes = rooms.map(({ code }) => code).sort();
    expect(codes).toEqual([codes[0], codes[0], codes[2], codes[2]]);
    expect(new Set([...codes, secret.code, old.code]).size).toBe(4);

    const players = rooms.map((room) => sit(room));
    await Promise.all(players.map((player) => player.hears('steps')));
    await sit(await findRoom(rooms[0]!.code, at), { spectates: true }).hears('begin');
    players[0]!.say('leave');
    await until(() => players[0]!.isClosed).toBe(true);
    expect(codes).not.toContain((await quickMatch(at)).code);
  });

  test('a seat comes back with its token alone, even after all have dropped', async () => {
    const { room, one, other } = await startMatch(await serve({ rejoinTime: 600 }));
    const [{ token, seat }] = await one.hears('welcome');
    one.line.close();
    other.line.close();
    expect((await sit(room, { token: 'guess' }).hears('end'))[0]).toBe('token');
    expect((await sit(room).hears('end'))[0]).toBe('full');
    expect((await sit(room, { token }).hears('welcome'))[0]).toMatchObject({ seat });
  });

  test('a room ends with its match, and a client that comes back is told', async () => {
    const at = await serve({ guessesPerMinute: 10_000, requestsPerMinute: 10_000 });
    const { room, one, other } = await startMatch(at);
    one.say('leave');
    other.say('leave');
    await until(() => one.isClosed && other.isClosed).toBe(true);
    await until(() => failure(findRoom(room.code, at))).toMatch('No room');
    expect(await sit(room).hears('end')).toEqual(['closed', 'The room has closed.']);
  });

  test('a room that has ended can be collected', async () => {
    const { room, one, other } = await startMatch(await serve());
    const kept = new WeakRef(matchMaker.getLocalRoomById(room.code));
    one.say('leave');
    other.say('leave');
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    await until(() => (collect(), kept.deref() === undefined)).toBe(true);
  });

  test('a server that shuts down says so, through an added delay', async () => {
    const at = await serve({ roundTrip: 0.1 });
    const { one, other } = await startMatch(at);
    await expectRelaying(one, other);
    await at.close();
    expect(await one.hears('end')).toEqual(['closed', 'The server is shutting down.']);
    await expect(createRoom(at)).rejects.toThrow('No game server answers at http://127.0.0.1');
    await expect(findRoom('BBBBBBBB', at)).rejects.toMatchObject({ reason: 'lost' });
  });

  test("on Vite's own port, and again after it restarts", async () => {
    const root = mkdtempSync(join(tmpdir(), 'waggle-rooms-'));
    const vite = await createServer({
      ...{ root, configFile: false, mode: 'development', logLevel: 'error', base: '/game/' },
      plugins: [serveRooms()],
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    onTestFinished(() => vite.close().finally(() => rmSync(root, { recursive: true })));
    for (const start of [() => vite.listen(), () => vite.restart()]) {
      await start();
      const { one, other } = await startMatch({ server: vite.resolvedUrls!.local[0]! });
      await expectRelaying(one, other);
    }
  });
});

describe('limits', () => {
  test('it listens on loopback, and names an option that is wrong', async () => {
    await expect(startServer({ players: 9 })).rejects.toThrow('players');
    await expect(startServer({ maxRooms: NaN })).rejects.toThrow('maxRooms');
    await expect(startServer({ redis: 'redis://127.0.0.1' })).rejects.toThrow('publicAddress');
    expect((await serve({ host: '' })).server).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  test('rooms are counted by address and in all, even when asked for at once', async () => {
    const { server } = await serve({ maxRooms: 3, roomsPerAddress: 2, proxies: 1 });
    const open = async (address: string) =>
      (await post(`${server}rooms/new`, { 'X-Forwarded-For': address })).status;
    const oneHome = await Promise.all([1, 2, 3].map((n) => open(`2001:db8::${n}`)));
    expect(oneHome.sort()).toEqual([200, 200, 429]);
    expect([await open('192.0.2.1'), await open('192.0.2.2')]).toEqual([200, 503]);
  });

  test('a room that nobody enters makes way', async () => {
    const at = await serve({ maxRooms: 1, emptyTime: 0.05, requestsPerMinute: 10_000 });
    await createRoom(at);
    await until(async () => (await post(`${at.server}rooms/new`)).status).toBe(200);
  });

  test('after too many wrong codes even a right one is refused, whatever a header claims', async () => {
    const at = await serve({ guessesPerMinute: 3 });
    const { room, one, other } = await startMatch(at);
    const statuses = [];
    for (const [n, code] of ['BBBBBBBB', '__proto__', 'CCCCCCCC', room.code].entries()) {
      const headers = { 'X-Forwarded-For': `192.0.2.${n}` };
      statuses.push((await post(`${at.server}rooms/${code}`, headers)).status);
    }
    expect(statuses).toEqual([404, 404, 404, 429]);
    await expect(findRoom(room.code, at)).rejects.toThrow('Too many wrong codes');
    await expect(findRoom(room.code, at)).rejects.toMatchObject({ reason: 'limit' });
    expect((await post(`${at.server}matchmake/joinById/${room.code}`)).status).toBe(404);
    await expectRelaying(one, other);
  });

  test('a socket with no reservation does not learn whether a code is right', async () => {
    const at = await serve();
    const knock = (roomId: string) => {
      const reservation = { name: 'match', processId: 'p', sessionId: 's', roomId };
      return failure(new Client(at.server).consumeSeatReservation(reservation));
    };
    const answer = await knock((await createRoom(at)).code);
    expect(answer).toMatch('expired');
    expect(await knock('BBBBBBBB')).toBe(answer);
  });

  test('a socket with an odd path is closed, and a match plays on', async () => {
    const at = await serve();
    const { one, other } = await startMatch(at);
    const headers = {
      Connection: 'Upgrade',
      Upgrade: 'websocket',
      'Sec-WebSocket-Version': 13,
      'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
    };
    for (const path of ['*%', '/', '/p/constructor?sessionId=s']) {
      const [error] = await once(get(at.server, { path, headers }), 'error');
      expect(error.code).toBe('ECONNRESET');
    }
    await expectRelaying(one, other);
  });

  test('requests are counted', async () => {
    const at = await serve({ requestsPerMinute: 1 });
    await quickMatch(at);
    await expect(createRoom(at)).rejects.toThrow('Too many requests');
  });

  test('a client that sends too much or nonsense is dropped, and another room plays on', async () => {
    const at = await serve();
    const { one, other } = await startMatch(at);
    const [long, huge, fast] = [
      sit(await createRoom(at)),
      sit(await createRoom(at)),
      sit(await createRoom(at)),
    ];
    long.say('x'.repeat(3000));
    huge.say('x'.repeat(100_000));
    for (let n = 0; n < 500; n++) fast.say('ping', 0, 'x'.repeat(1000));
    expect(await long.hears('end')).toEqual(['limit', expect.stringContaining('2048')]);
    expect(await fast.hears('end')).toEqual(['limit', expect.stringContaining('a second')]);
    await until(() => huge.isClosed).toBe(true);

    // Nothing, a type with no end, one that claims 4 GB, and a long one that has no handler.
    const frames = [
      [],
      [13, 0xcb],
      [17, 0xdb, 255, 255, 255, 255],
      [13, 0xd9, 200, ...Array(200).fill(97)],
    ];
    for (const frame of frames) {
      const reservation = await (await post(`${at.server}rooms/new`)).json();
      const socket = await new Client(at.server).consumeSeatReservation(reservation);
      const left = new Promise((resolve) => socket.onLeave(resolve));
      socket.connection.send(new Uint8Array(frame));
      await left;
    }
    await expectRelaying(one, other);
  });
});
