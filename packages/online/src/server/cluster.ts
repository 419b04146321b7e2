// Shares rooms, and the counts of what each address has done, with other processes. It is loaded
// only when there is a Redis.

import { randomUUID } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Store } from 'express-rate-limit';
import { Redis } from 'ioredis';
import { RedisStore, type RedisReply } from 'rate-limit-redis';

/** Seconds for which a room counts without being renewed, as when its process has died. */
const LEASE = 60;

/** What the processes count together. */
export interface Cluster {
  /** Where one kind of request is counted. */
  storeFor(name: string): Store;
  /** Counts one more room for `address`, until `release`. `count` is how many it now has. */
  countRoom(address: string): Promise<{ count: number; release(): void }>;
}

/** `publicAddress` is where players reach this process. */
export async function joinCluster(redis: string, publicAddress: string): Promise<Cluster> {
  // While Redis is away its commands wait. If they failed, Colyseus would end the process.
  const client = new Redis(redis, { lazyConnect: true, maxRetriesPerRequest: null });
  await client.connect().catch((cause: unknown) => {
    client.disconnect();
    const { host, port } = client.options;
    throw new Error(`Redis could not be reached at ${host}:${port}.`, { cause });
  });
  await matchMaker.setup(
    new RedisPresence(client),
    new RedisDriver(client.duplicate()),
    publicAddress,
    // A room opens where it was asked for. Colyseus would go by counts that are stale in a rush,
    // and lose the reason for another process's refusal.
    async () => matchMaker.processId,
  );
  // It may come back empty.
  client.on('ready', () => matchMaker.restoreMissingRoomCaches().catch(console.error));
  return {
    storeFor: (name) =>
      new RedisStore({
        prefix: `waggle:${name}:`,
        sendCommand: (command, ...values) => client.call(command!, values) as Promise<RedisReply>,
      }),
    countRoom: (address) => countRoom(client, `waggle:rooms:${address}`),
  };
}

/** An address's rooms are a sorted set, by the time at which each one's lease runs out. */
async function countRoom(client: Redis, key: string): ReturnType<Cluster['countRoom']> {
  const id = randomUUID();
  const renew = async (): Promise<number> => {
    // By Redis's clock, since the machines' own may differ.
    const now = Number((await client.time())[0]);
    const replies = await client
      .multi()
      .zremrangebyscore(key, 0, now)
      .zadd(key, now + LEASE, id)
      .expire(key, LEASE)
      .zcard(key)
      .exec();
    return replies!.at(-1)![1] as number;
  };
  const count = await renew();
  const timer = setInterval(() => renew().catch(console.error), (LEASE * 1000) / 3);
  return {
    count,
    release() {
      clearInterval(timer);
      client.zrem(key, id).catch(console.error);
    },
  };
}
