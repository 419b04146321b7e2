// Has Colyseus share its rooms with other processes. It is loaded only when there is a Redis.

import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';

/** The Redis that several processes share, and where players reach this one. */
export interface Cluster {
  redis: string;
  publicAddress: string;
}

export async function joinCluster({ redis, publicAddress }: Cluster): Promise<void> {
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
}
