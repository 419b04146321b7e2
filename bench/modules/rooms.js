// 100 rooms of 4 on one server process, beside one room, on loopback. The delay runs from one
// player's input to its arrival at the next player, so it includes the wait for the step to close.
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKAGE = join(import.meta.dirname, '../../packages/online');
const [ROOMS, PLAYERS, ROUNDS] = [100, 4, 3];
/** Milliseconds for which each round plays, and between one player's messages. */
const [LENGTH, PAUSE] = [2000, 100];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the server's process, which answers each message with the size of its heap. */
async function serve() {
  const { startServer } = await import('../../packages/online/dist/server/index.js');
  const limits = { roomsPerAddress: 1000, requestsPerMinute: 10_000, guessesPerMinute: 1000 };
  const { url } = await startServer({ port: 0, players: PLAYERS, ...limits });
  process.on('message', () => (globalThis.gc(), process.send(process.memoryUsage().heapUsed)));
  process.once('disconnect', () => process.exit());
  process.send(url);
}

function sit(room, onInput) {
  const player = { serial: 0, sentAt: [] };
  const say = (...message) => line.send(JSON.stringify(message));
  let line;
  player.begun = new Promise((begin) => {
    player.closed = new Promise((close) => {
      const send = (text) => {
        const [type, first, , events] = JSON.parse(text);
        if (type === 'welcome') player.seat = first.seat;
        if (type === 'begin') begin();
        for (const [, seat, kind, controls] of events ?? []) {
          if (kind === 'input') onInput(player, seat, controls[1]);
        }
      };
      line = room.connect({ send, close });
    });
  });
  say('hello', { protocol: 1, build: '', actions: ['go'], name: '', spectates: false, step: 0 });
  return Object.assign(player, { say });
}

/** Plays in `count` rooms, and ends them. Gives the median delay, and the heap at the height. */
async function play(count, server, heap) {
  const { createRoom, findRoom } = await import('../../packages/online/dist/index.js');
  const [everyone, delays] = [[], []];
  for (let made = 0; made < count; made++) {
    const room = await createRoom({ server });
    const players = [];
    const onInput = (hearer, seat, serial) => {
      const sentAt = players.find((player) => player.seat === seat).sentAt[serial];
      if (sentAt && hearer.seat === (seat + 1) % PLAYERS) delays.push(performance.now() - sentAt);
    };
    players.push(sit(room, onInput));
    while (players.length < PLAYERS)
      players.push(sit(await findRoom(room.code, { server }), onInput));
    everyone.push(...players);
  }
  await Promise.all(everyone.map(({ begun }) => begun));
  const end = performance.now() + LENGTH;
  const press = async (player) => {
    while (performance.now() < end) {
      await sleep(PAUSE * (0.5 + Math.random()));
      // The aim point carries the serial number, by which the input is known on arrival.
      const serial = ++player.serial;
      player.sentAt[serial] = performance.now();
      player.say('do', serial, 0, ['input', [serial % 2, serial, 0]]);
    }
  };
  await Promise.all(everyone.map(press));
  await sleep(PAUSE * 3);
  const height = await heap();
  for (const player of everyone) player.say('leave');
  await Promise.all(everyone.map(({ closed }) => closed));
  await sleep(PAUSE * 3);
  return { delay: median(delays), height };
}

export default async function rooms() {
  execSync('npm run prepack', { cwd: PACKAGE });
  const child = fork(import.meta.filename, ['serve'], { execArgv: ['--expose-gc'] });
  const [server] = await once(child, 'message');
  const heap = async () => (child.send('heap'), (await once(child, 'message'))[0]);
  // A first round compiles the code and fills the caches, which never return.
  await play(ROOMS, server, heap);
  const before = await heap();
  const [few, many] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    few.push(await play(1, server, heap));
    many.push(await play(ROOMS, server, heap));
  }
  const after = await heap();
  child.disconnect();

  const [one, hundred] = [few, many].map((all) => Math.min(...all.map(({ delay }) => delay)));
  const [start, height, end] = [before, many.at(-1).height, after].map((bytes) =>
    (bytes / 1e6).toFixed(1),
  );
  return [
    {
      name: 'Relaying in 100 rooms of 4, over one room',
      ratio: hundred / one,
      target: 2,
      detail: `${hundred.toFixed(1)} ms against ${one.toFixed(1)} ms`,
    },
    {
      name: "The server's heap after 300 more rooms have ended, over before",
      ratio: after / before,
      target: 1.1,
      detail: `${start} MB, ${height} MB with 100 rooms, then ${end} MB`,
    },
  ];
}

if (process.argv[2] === 'serve') await serve();
