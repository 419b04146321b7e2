// Ten times the text must cost about ten times as much to wrap, in any script.
import { RichText, Text, rich } from 'waggle-engine';

const ROUNDS = 9;
const OPTIONS = { wrapWidth: 300 };
const plain = (text) => new Text(text, OPTIONS);

const CASES = [
  { name: 'Japanese', unit: '勇者は「剣」を得た。', make: plain },
  { name: 'Thai', unit: 'ดาบในตำนาน', make: plain },
  { name: 'one long word', unit: 'abcdefghij', make: plain },
  {
    name: 'rich Japanese',
    unit: '勇者は[gold]「剣」[/]を得た。',
    make: (text) => new RichText(rich(text), OPTIONS),
  },
];

/** Processor time in milliseconds. */
function time(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export default async function text() {
  return CASES.map(({ name, unit, make }) => {
    // Each unit shows ten letters. The short text is done ten times, so both make as much garbage.
    const shorts = Array(10).fill(unit.repeat(300));
    let [short, long] = [Infinity, Infinity];
    for (let round = 0; round < ROUNDS; round++) {
      short = Math.min(short, time(() => shorts.forEach(make)) / shorts.length);
      long = Math.min(
        long,
        time(() => make(unit.repeat(3000))),
      );
    }
    return {
      name: `Text: wrapping 30,000 letters over 3,000, ${name}`,
      ratio: long / short,
      target: 15,
      detail: `${long.toFixed(1)} ms against ${short.toFixed(1)} ms`,
    };
  });
}
