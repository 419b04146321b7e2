// The requests that lead into a room, each handed to Colyseus's matchmaker. Colyseus's own routes
// are not served: they read a body of any size, and let codes be tried at any rate.

import { matchMaker } from '@colyseus/core';
import { SeatReservationError } from '@colyseus/core/errors/SeatReservationError';
import express, { type ErrorRequestHandler, type Express, type Request } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { ROOMS_PATH, isCode } from '../protocol.js';
import type { Cluster } from './cluster.js';
import type { Opening } from './match-room.js';
import type { Settings } from './options.js';

export const ROOM_NAME = 'match';
const MINUTE = 60_000;
const MAX_BUILD = 100;
const NO_ROOM = 'No room has that code. Its match may be over.';

export function roomRoutes(settings: Settings, proxies: number, cluster?: Cluster): Express {
  const requests = rateLimit({
    windowMs: MINUTE,
    limit: settings.requestsPerMinute,
    message: { error: 'Too many requests. Wait a minute.' },
    store: cluster?.storeFor('requests'),
  });
  const guesses = rateLimit({
    windowMs: MINUTE,
    limit: settings.guessesPerMinute,
    message: { error: 'Too many wrong codes. Wait a minute.' },
    store: cluster?.storeFor('guesses'),
    skipSuccessfulRequests: true,
  });

  return express()
    .disable('x-powered-by')
    .set('trust proxy', proxies)
    .post(`/${ROOMS_PATH}/new`, requests, async (request, response) => {
      response.json(await matchMaker.create(ROOM_NAME, opening(request, false)));
    })
    .post(`/${ROOMS_PATH}/quick`, requests, async (request, response) => {
      const build = String(request.query.build ?? '').slice(0, MAX_BUILD);
      // As a filter it goes into Redis's queries, so it is made of plain letters.
      const queue = `q${Buffer.from(build).toString('hex')}`;
      response.json(await matchMaker.joinOrCreate(ROOM_NAME, { ...opening(request, true), queue }));
    })
    .post(`/${ROOMS_PATH}/:code`, requests, guesses, async (request, response) => {
      const reservation = await reserveByCode(String(request.params.code));
      if (reservation) response.json(reservation);
      else response.status(404).json({ error: NO_ROOM });
    })
    .use(refuse);
}

/** An IPv6 address stands for its whole network, since one home has many. */
function opening({ ip = '' }: Request, isQuick: boolean): Opening {
  return { address: ipKeyGenerator(ip), isQuick };
}

async function reserveByCode(code: string): Promise<object | undefined> {
  const room = isCode(code) && (await matchMaker.getRoomById(code));
  return room ? matchMaker.reserveSeatFor(room, {}) : undefined;
}

const refuse: ErrorRequestHandler = (error, _request, response, _next) => {
  if (error instanceof URIError) response.status(404).json({ error: NO_ROOM });
  else if (error instanceof SeatReservationError) {
    response.status(503).json({ error: 'That room is full, or does not answer.' });
  } else if (error.code === 429 || error.code === 503) {
    response.status(error.code).json({ error: error.message });
  } else {
    console.error(error);
    response.status(500).json({ error: 'The server has failed. Try again.' });
  }
};
