import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { findOnPath, skipWithout } from '../../../test-support/find-browser.js';
import { createRoom, findRoom, quickMatch } from '../src/index.js';
import { startServer } from '../src/server/index.js';
import { expectRelaying, sit, until } from './player.js';
import { freePort, useServerProcess } from './spawn-server.js';

skipWithout(() => findOnPath(['redis-server']), 'No Redis was found: install redis-server.');
const spawnServer = useServerProcess();

async function startRedis(port: number) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  onTestFinished(() => void redis.kill());
  let output = '';
  redis.stdout.on('data', (data) => (output += data));
  await until(() => output).toMatch('Ready to accept');
  return { url: `redis://127.0.0.1:${port}`, kill: () => (redis.kill(), once(redis, 'exit')) };
}

test('players who arrive at different processes meet, and one process outlives another', async () => {
  const redis = (await startRedis(await freePort())).url;
  const startProcess = async () => {
    const port = await freePort();
    // Colyseus takes a process for dead after 2 s of silence, which a busy test machine can cause.
    const patience = { COLYSEUS_PRESENCE_SHORT_TIMEOUT: 10_000 };
    const env = { PORT: port, WAGGLE_REDIS: redis, WAGGLE_ADDRESS: `127.0.0.1:${port}` };
    return spawnServer({ roomsPerAddress: 3, guessesPerMinute: 2 }, { ...env, ...patience });
  };
  const [first, second] = [await startProcess(), await startProcess()];

  const build = 'a "build" with\nanything in it';
  await expectRelaying(
    sit(await quickMatch({ ...second, build })),
    sit(await quickMatch({ ...first, build })),
  );

  const meet = async (host: typeof first, guest: typeof first) => {
    const room = await createRoom(host);
    return [sit(room), sit(await findRoom(room.code, guest))] as const;
  };
  const [lost, kept] = [await meet(first, second), await meet(second, first)];
  // Neither process has reached a limit by itself.
  await expect(createRoom(first)).rejects.toThrow('Too many rooms');
  await expect(findRoom('BBBBBBBB', first)).rejects.toThrow('No room has that code');
  await expect(findRoom('BBBBBBBB', second)).rejects.toThrow('No room has that code');
  await expect(findRoom('BBBBBBBB', first)).rejects.toThrow('Too many wrong codes');
  await expectRelaying(...lost);
  await expectRelaying(...kept);

  await first.kill();
  await until(() => lost.every(({ isClosed }) => isClosed)).toBe(true);
  await expectRelaying(kept[1], kept[0]);
}, 180_000);

test('a room that has closed no longer counts against its address', async () => {
  const [port, { url: redis }] = [await freePort(), await startRedis(await freePort())];
  const limits = { roomsPerAddress: 1, emptyTime: 1, requestsPerMinute: 10_000 };
  const at = await spawnServer({ port, redis, publicAddress: `127.0.0.1:${port}`, ...limits });
  await createRoom(at);
  await expect(createRoom(at)).rejects.toThrow('Too many rooms');
  await until(() => createRoom(at).then(() => 'opened', String)).toBe('opened');
}, 60_000);

test('a match outlasts Redis, and is found again when that comes back empty', async () => {
  const [port, redisPort] = [await freePort(), await freePort()];
  const options = {
    port,
    redis: `redis://127.0.0.1:${redisPort}`,
    publicAddress: `127.0.0.1:${port}`,
  };
  await expect(startServer(options)).rejects.toThrow('Redis could not be reached at 127.0.0.1');

  const redis = await startRedis(redisPort);
  const at = await spawnServer({ ...options, guessesPerMinute: 10_000, requestsPerMinute: 10_000 });
  const room = await createRoom(at);
  const [one, other] = [sit(room), sit(await findRoom(room.code, at))];
  await other.hears('begin');
  await redis.kill();
  await expectRelaying(one, other);
  await startRedis(redisPort);
  await until(() => findRoom(room.code, at).then(({ code }) => code, String)).toBe(room.code);
}, 180_000);
