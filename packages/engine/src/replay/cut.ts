import { check } from '../support/check.js';
import type { Recording, TimelineEntry } from './format.js';

/** The first `steps` steps of a recording. The two share their entries. */
export function cutRecording(recording: Recording, steps: number): Recording {
  const isWithin = Number.isInteger(steps) && steps >= 0 && steps <= recording.steps;
  check(isWithin, 'The step', `a whole number from 0 to ${recording.steps}`, steps);
  if (steps === recording.steps) return recording;

  const timeline: TimelineEntry[] = [];
  let stepsLeft = steps;
  for (const entry of recording.timeline) {
    if (!stepsLeft) break;
    const run = typeof entry === 'number' && entry > 0 ? Math.min(entry, stepsLeft) : 0;
    timeline.push(run || entry);
    stepsLeft -= run;
  }
  const { measurements, answers, checksums, parts, details } = recording;
  const checks = Math.floor(steps / recording.checksumInterval);
  const cut: Recording = {
    ...recording,
    steps,
    timeline,
    measurements: measurements.filter(([step]) => step <= steps),
    checksums: checksums.slice(0, checks),
    lastChecksum: null,
    ...(answers && { answers: answers.filter(([step]) => step <= steps) }),
    ...(parts && { parts: [...parts.slice(0, checks), null] }),
    ...(details && { details: [...details.slice(0, checks), []] }),
  };
  delete cut.cutShort;
  return cut;
}
