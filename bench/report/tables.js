import { frameTime, timeRatio } from '../harness/race.js';

export function verdict({ error, isUnmeasured, ratio, target }) {
  if (error) return 'FAILED';
  if (isUnmeasured) return 'not measured';
  return Number.isFinite(ratio) && ratio <= target ? 'met' : 'MISSED';
}

/** To three significant digits. */
export function figure(value) {
  return Number(value).toLocaleString('en', {
    minimumSignificantDigits: 3,
    maximumSignificantDigits: 3,
  });
}

function table([head, ...body]) {
  const line = (cells) =>
    `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...body].map(line).join('\n');
}

/** A row for each engine, and a column for each scene that they all run. */
export function contestTable(contests) {
  const names = new Set(contests.flatMap(({ entrants }) => entrants.map(({ name }) => name)));
  const cell = (name, { entrants }) => {
    const [floor] = entrants;
    const entrant = entrants.find((other) => other.name === name);
    if (!entrant) return '–';
    if (entrant.error) return `failed: ${entrant.error}`;
    const time = `${figure(frameTime(entrant))} ms`;
    return entrant === floor || floor.error
      ? time
      : `${time} (${timeRatio(entrant, floor).toFixed(2)})`;
  };
  return table([
    ['Engine', ...contests.map(({ title }) => title)],
    ...[...names].map((name) => [name, ...contests.map((contest) => cell(name, contest))]),
  ]);
}

/** Ratios closer to 1 than this change sides from one run to the next. */
const TIE = 0.03;

/** A list of every peer that was faster than Waggle in a scene, or as fast. */
export function peerWins(contests) {
  const lines = contests.flatMap(({ title, entrants: [, waggle, ...peers] }) =>
    peers
      .filter((peer) => !peer.error && !waggle.error && timeRatio(waggle, peer) > 1 - TIE)
      .map((peer) => {
        const ratio = timeRatio(waggle, peer);
        const outcome = ratio > 1 + TIE ? 'wins' : 'ties';
        return `- ${title}: **${peer.name} ${outcome}.** Waggle takes ${figure(ratio)} times as long.`;
      }),
  );
  return lines.join('\n') || 'In this run no peer was as fast as Waggle in any scene.';
}

export function targetTable(scenes) {
  return table([
    ['Measure', 'Result', 'At most', 'Verdict', 'Detail'],
    ...scenes
      .flatMap(({ rows }) => rows)
      .map((row) => [
        row.name,
        row.error || row.isUnmeasured ? '–' : figure(row.ratio),
        row.target ?? '–',
        verdict(row) === 'met' ? 'met' : `**${verdict(row).toLowerCase()}**`,
        row.error ?? row.detail ?? '',
      ]),
  ]);
}
