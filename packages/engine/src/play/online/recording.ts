// A match is kept as a recording of a plain run, whose input is the match's events.

import { Random, type Engine } from '../../core/index.js';
import { LOAD_ENDED } from '../../core/tasks/seams.js';
import type { Recording } from '../../time/replay/index.js';
import { FORMAT, RELEASE, VERSION, type TimelineEntry } from '../../time/replay/seams.js';
import type { Link } from './link.js';
import type { MatchEvent } from './wire.js';

/** The name of the plugin input that holds an event, and the topic of the answer that says that it is a match. */
export const MATCH_EVENT = 'match';

export function toRecording({ view }: Engine, link: Link, steps: number): Recording {
  const { width, height, safeArea } = view;
  const seed = link.seed!;
  const timeline: TimelineEntry[] = [];
  let written = 0;
  const runTo = (step: number): void => {
    if (step > written) timeline.push(step - written);
    written = step;
  };
  for (const [step, events] of link.events) {
    if (step > steps) break;
    runTo(step - 1);
    timeline.push(...events.map(toEntry));
  }
  runTo(steps);
  return {
    format: FORMAT,
    version: VERSION,
    release: RELEASE,
    seed,
    randomState: new Random(seed).state,
    stepLength: link.stepLength,
    view: { width, height, safeArea: { ...safeArea } },
    steps,
    data: null,
    timeline,
    answers: [[0, MATCH_EVENT, '', true, 0]],
    ...{ keys: [], axes: [], fonts: [], measurements: [], saves: [] },
    // A plain run's checksums cover the camera and the HUD, which were each player's own.
    checksumInterval: steps + 1,
    checksums: [],
    lastChecksum: null,
    parts: [null],
  };
}

/** A game's message stays a message, so that `verifyRecording` puts it to the server's check. */
function toEntry([, seat, ...event]: MatchEvent): TimelineEntry {
  if (event[0] === 'message') return ['message', event[1], { seat, data: event[2] }];
  if (event[0] === 'loaded') return ['plugin', LOAD_ENDED, true];
  return ['plugin', MATCH_EVENT, [seat, ...event]];
}
