const SUGGESTIONS = 3;

/** An error for a name that is not among `names`, such as `There is no frame "x". Nearest: …`. */
export function unknownName(kind: string, name: string, names: Iterable<string>): Error {
  const nearest = nearestNames(String(name), names).map((other) => JSON.stringify(other));
  const hint = nearest.length ? `Nearest names: ${nearest.join(', ')}.` : 'There are none.';
  return new Error(`There is no ${kind} named ${JSON.stringify(name)}. ${hint}`);
}

/** The few names most like `name`, best first. */
function nearestNames(name: string, names: Iterable<string>): string[] {
  const wanted = name.toLowerCase();
  const scored = [...names].map((other) => {
    const whole = other.toLowerCase();
    // A forgotten folder or extension is a small slip, however many letters it has.
    const byStem = editDistance(stem(wanted), stem(whole)) + 0.5;
    return { other, score: Math.min(editDistance(wanted, whole), byStem) };
  });
  scored.sort((a, b) => a.score - b.score);
  return scored.slice(0, SUGGESTIONS).map(({ other }) => other);
}

function stem(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
}

/** How many letters must be added, dropped or changed to turn `a` into `b`. */
export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length]!;
}
