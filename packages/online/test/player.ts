// A client that speaks the room's messages itself, with no engine.
import { expect, onTestFinished } from 'vitest';
import type { Room } from 'waggle-engine';

export const until = (read: () => unknown) => expect.poll(read, { timeout: 50_000, interval: 10 });

export function sit(room: Room, hello = {}) {
  const heard: [string, ...never[]][] = [];
  const line = room.connect({
    send: (text) => heard.push(JSON.parse(text)),
    close: () => (player.isClosed = true),
  });
  const player = {
    line,
    isClosed: false,
    say: (...message: unknown[]) => line.send(JSON.stringify(message)),
    events: () => heard.flatMap((message) => (message[0] === 'steps' ? message[3]! : [])),
    /** Waits for the first message of a type, and gives what follows the type. */
    async hears(type: string) {
      const find = () => heard.find((message) => message[0] === type);
      await until(find).toBeDefined();
      return find()!.slice(1) as never[];
    },
  };
  onTestFinished(() => line.close());
  const usual = { protocol: 1, build: '', actions: ['go'], name: 'A', spectates: false, step: 0 };
  player.say('hello', { ...usual, ...hello });
  return player;
}

/** Checks that what one player says reaches the other, as it was said. */
export async function expectRelaying(from: ReturnType<typeof sit>, to: typeof from) {
  const [{ seat, serial }] = await from.hears('welcome');
  await from.hears('begin');
  const chat = '<img src=x onerror=alert(1)> żółć 🐝';
  from.say('do', serial + 1, 0, ['message', 'chat', chat]);
  await until(to.events).toContainEqual([expect.any(Number), seat, 'message', 'chat', chat]);
}
