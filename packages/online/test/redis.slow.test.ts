import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { findOnPath, skipWithout } from '../../../test-support/find-browser.js';
import { findRoom, quickMatch } from '../src/index.js';
import { expectRelaying, sit, until } from './player.js';
import { useServerProcess } from './spawn-server.js';

skipWithout(() => findOnPath(['redis-server']), 'No Redis was found: install redis-server.');
const spawnServer = useServerProcess();

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function startRedis() {
  const port = await freePort();
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  onTestFinished(() => void redis.kill());
  let output = '';
  redis.stdout.on('data', (data) => (output += data));
  await until(() => output).toMatch('Ready to accept');
  return `redis://127.0.0.1:${port}`;
}

test('players who arrive at different processes meet, and one process outlives another', async () => {
  const redis = await startRedis();
  const startProcess = async () => {
    const port = await freePort();
    // Colyseus takes a process for dead after 2 s of silence, which a busy test machine can cause.
    const patience = { COLYSEUS_PRESENCE_SHORT_TIMEOUT: 10_000 };
    const env = { PORT: port, WAGGLE_REDIS: redis, WAGGLE_ADDRESS: `127.0.0.1:${port}` };
    return spawnServer({ roomsPerAddress: 100 }, { ...env, ...patience });
  };
  const [first, second] = [await startProcess(), await startProcess()];

  const build = 'a "build" with\nanything in it';
  await expectRelaying(
    sit(await quickMatch({ ...second, build })),
    sit(await quickMatch({ ...first, build })),
  );

  /** Colyseus opens each room in the process that has the fewest, so this takes a few tries. */
  const meetIn = async ({ server }: typeof first) => {
    for (;;) {
      const answer = await fetch(`${first.server}rooms/new`, { method: 'POST' });
      expect(answer.status).toBe(200);
      const { roomId, publicAddress } = await answer.json();
      if (server !== `http://${publicAddress}/`) continue;
      return [sit(await findRoom(roomId, first)), sit(await findRoom(roomId, second))] as const;
    }
  };
  const [lost, kept] = [await meetIn(first), await meetIn(second)];
  await expectRelaying(...lost);
  await expectRelaying(...kept);

  await first.kill();
  await until(() => lost.every(({ isClosed }) => isClosed)).toBe(true);
  await expectRelaying(kept[1], kept[0]);
}, 180_000);
