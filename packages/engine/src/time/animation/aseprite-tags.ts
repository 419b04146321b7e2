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
  /** True if the names end as a file's does, which they do by default. */
  hasExtension: boolean;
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
  const split = splitTagStarts(runs, tags);
  if (split) return split;
  const sprites = findSprites(runs, tags, warn);
  return tags.map(({ from }, index) => (sprites?.[index]!.start ?? 0) + from);
}

function findRuns(names: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const [start, name] of names.entries()) {
    const stem = name.replace(/( \d+)?(\.[a-z]+)?$/i, '');
    const last = runs.at(-1);
    if (last?.stem === stem) last.length++;
    else runs.push({ stem, hasExtension: /\.[a-z]+$/i.test(name), start, length: 1 });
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

/** For each tag, the frames of its sprite. Undefined if the sheet is to be read as one sprite. */
function findSprites(
  runs: readonly Run[],
  tags: readonly TagRange[],
  warn: (message: string) => void,
): Run[] | undefined {
  if (runs.length === 1) return undefined;
  const named = spritesByTitle(runs, tags);
  if (named) return named;
  const hasStepBack = tags.some((tag, index) => stepsBack(tags[index - 1], tag));
  if (!hasStepBack && !looksLikeSprites(runs, tags)) return undefined;

  // Given to the first sprites that can have them, and to the last. If those agree, it is certain.
  const first = fitInOrder(runs, tags, stepsBack);
  const last = fitInOrder(runs.toReversed(), tags.toReversed(), (a, b) => stepsBack(b, a));
  const isCertain = first
    ? first.every((run, index) => run === last!.at(-1 - index))
    : !hasStepBack;
  if (!isCertain) {
    warn(
      'if it holds several sprites, its tags may show the wrong one: export each by itself, ' +
        'or with {title}_{tag} as the Item Tagname.',
    );
  }
  return first;
}

/** If every tag's name begins with a sprite's title, as "dog_bark" does, that is its sprite. */
function spritesByTitle(runs: readonly Run[], tags: readonly TagRange[]): Run[] | undefined {
  const byTitle = new Map(runs.map((run) => [run.stem, run]));
  if (byTitle.size < runs.length) return undefined;
  const sprites = tags.map(({ name, to }) => {
    const titles = Array.from(name.matchAll(/[\W_]/g), ({ index }) => name.slice(0, index));
    const sprite = titles.map((title) => byTitle.get(title)).findLast(Boolean);
    return sprite && to < sprite.length ? sprite : undefined;
  });
  return sprites.every((sprite) => !!sprite) ? sprites : undefined;
}

/** False if the names may as well be one sprite's: each different, or made from its tags. */
function looksLikeSprites(runs: readonly Run[], tags: readonly TagRange[]): boolean {
  const stems = runs.flatMap(({ stem, length }) => Array<string>(length).fill(stem));
  return (
    runs.length < stems.length &&
    runs.every(({ hasExtension }) => hasExtension) &&
    !tags.some(({ name, from }) => stems[from]?.endsWith(name))
  );
}

/** A sprite lists its tags from left to right, outer ones first. A step back is another sprite. */
function stepsBack(before: TagRange | undefined, tag: TagRange | undefined): boolean {
  if (!before || !tag) return false;
  return tag.from < before.from || (tag.from === before.from && tag.to >= before.to);
}

/** Gives each tag to the next run that is long enough for it. Undefined if the runs give out. */
function fitInOrder(
  runs: readonly Run[],
  tags: readonly TagRange[],
  areApart: typeof stepsBack,
): Run[] | undefined {
  const owners: Run[] = [];
  let at = 0;
  for (const [index, tag] of tags.entries()) {
    if (areApart(tags[index - 1], tag)) at++;
    while (at < runs.length && runs[at]!.length <= tag.to) at++;
    if (at >= runs.length) return undefined;
    owners.push(runs[at]!);
  }
  return owners;
}
