// A match is kept as a recording of a plain run, whose input is the match's events.

import { Random, type Engine } from '../../core/index.js';
import { LOAD_ENDED } from '../../core/tasks/seams.js';
import type { Recording } from '../../time/replay/index.js';
import { FORMAT, RELEASE, VERSION, type TimelineEntry } from '../../time/replay/seams.js';
import type { Session } from './session.js';
import { CHECK_INTERVAL, type MatchEvent } from './wire.js';

/**
 * The name of the plugin input that holds an event. It is also the topic of the answer that tells a
 * match's recording, and lists the resources that its checksums cover.
 */
export const MATCH_EVENT = 'match';

export function toRecording({ view }: Engine, session: Session): Recording {
  const { width, height, safeArea } = view;
  const { link } = session;
  const { seed = 0, stepLength } = link;
  const steps = Math.min(session.step, link.closed);
  const timeline: TimelineEntry[] = [];
  for (let step = 1; step <= steps; step++) {
    timeline.push(...link.eventsOf(step).map(toEntry));
    // Steps with nothing between them are one entry.
    timeline.push(typeof timeline.at(-1) === 'number' ? (timeline.pop() as number) + 1 : 1);
  }
  const length = Math.floor(steps / CHECK_INTERVAL);
  const resources = [...session.sum.resources.keys()].map(({ name }) => name);
  return {
    format: FORMAT,
    version: VERSION,
    release: RELEASE,
    seed,
    randomState: new Random(seed).state,
    stepLength,
    view: { width, height, safeArea: { ...safeArea } },
    steps,
    data: null,
    timeline,
    answers: [[0, MATCH_EVENT, '', resources, 0]],
    keys: [],
    axes: [],
    fonts: [],
    measurements: [],
    saves: [],
    checksumInterval: CHECK_INTERVAL,
    checksums: Array.from({ length }, (_, index) => session.checksums[index] ?? null),
    lastChecksum: null,
    parts: Array<null>(length + 1).fill(null),
  };
}

/** A game's message stays a message, so that `verifyRecording` puts it to the server's check. */
function toEntry([, seat, ...event]: MatchEvent): TimelineEntry {
  if (event[0] === 'message') return ['message', event[1], { seat, data: event[2] }];
  if (event[0] === 'loaded') return ['plugin', LOAD_ENDED, true];
  return ['plugin', MATCH_EVENT, [seat, ...event]];
}
