// Which frames of an Aseprite sheet a tag means. A tag counts the frames of its own sprite, and the
// file does not say which sprite that is. Only the names that Aseprite gives to frames tell:
// "title (layer) #tag 3.aseprite", with just the parts that the export needs.

export interface TagRange {
  name: string;
  from: number;
  to: number;
}

/** Frames in a row whose names differ only in their number. */
interface Run {
  stem: string;
  start: number;
  length: number;
}

/** For each tag, the index in the sheet of its first frame. */
export function findTagStarts(
  frameNames: readonly string[],
  tags: readonly TagRange[],
  warn: (message: string) => void,
): number[] {
  const runs = findRuns(frameNames);
  checkLayersAreMerged(runs);
  return (
    splitTagStarts(runs, tags) ?? spriteStarts(runs, tags, warn) ?? tags.map(({ from }) => from)
  );
}

function findRuns(names: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const [start, name] of names.entries()) {
    const stem = name.replace(/( \d+)?(\.[a-z]+)?$/i, '');
    const last = runs.at(-1);
    if (last?.stem === stem) last.length++;
    else runs.push({ stem, start, length: 1 });
  }
  return runs;
}

function checkLayersAreMerged(runs: readonly Run[]): void {
  const layersByTitle = new Map<string, string>();
  for (const { stem } of runs) {
    const [, title, layer] = /^([^(]*) \((.+)\)(?: #|$)/.exec(stem) ?? [];
    if (title === undefined || !layer) continue;
    const other = layersByTitle.get(title) ?? layer;
    layersByTitle.set(title, layer);
    if (other === layer) continue;
    throw new Error(
      `the layers "${other}" and "${layer}" have frames of their own. ` +
        'Export it without Split Layers, or take single frames with loadAtlas',
    );
  }
}

/** With Split Tags, each tag has its own copy of its frames, and frames with no tag are left out. */
function splitTagStarts(runs: readonly Run[], tags: readonly TagRange[]): number[] | undefined {
  const byTag = new Map<string, Run[]>();
  for (const run of runs.toReversed()) {
    const name = / #(.*)/.exec(run.stem)?.[1];
    if (name === undefined) continue;
    if (!byTag.has(name)) byTag.set(name, []);
    byTag.get(name)!.push(run);
  }
  const own = tags.map(({ name }) => byTag.get(name)?.pop());
  const isSplit = tags.every(({ from, to }, index) => own[index]?.length === to - from + 1);
  return isSplit ? own.map((run) => run!.start) : undefined;
}

/** A sprite lists its tags from left to right, outer ones first. A step back is the next sprite. */
function spriteStarts(
  runs: readonly Run[],
  tags: readonly TagRange[],
  warn: (message: string) => void,
): number[] | undefined {
  let sprite = 0;
  const owners = tags.map(({ from, to }, index) => {
    const before = tags[index - 1];
    if (before && (from < before.from || (from === before.from && to >= before.to))) sprite++;
    return runs[sprite];
  });
  if (!sprite || runs.length === 1) return undefined;
  if (sprite + 1 === runs.length && tags.every(({ to }, index) => to < owners[index]!.length)) {
    return tags.map(({ from }, index) => owners[index]!.start + from);
  }
  warn('if it holds several sprites, its tags may show the wrong one: export each by itself.');
  return undefined;
}
