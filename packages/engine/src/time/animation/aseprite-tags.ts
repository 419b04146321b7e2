// Which frames of an Aseprite sheet a tag means. A tag counts the frames of its own sprite, and the
// file does not say which sprite that is. Only the names that Aseprite gives to frames tell:
// "title (layer) #tag 3.aseprite" by default, with just the parts that the export needs, and often
// "tag 3". A sheet that can be read in two ways is refused.

export interface TagRange {
  name: string;
  from: number;
  to: number;
}

/** Frames in a row whose names differ only in their number. */
interface Run extends Span {
  stem: string;
  /** True if the names end as a file's does, which they do by default. */
  hasExtension: boolean;
}

/** Frames in a row. */
interface Span {
  start: number;
  length: number;
}

/** For each tag, the index in the sheet of its first frame. */
export function findTagStarts(frameNames: readonly string[], tags: readonly TagRange[]): number[] {
  const runs = findRuns(frameNames);
  checkLayersAreMerged(runs);
  if (tags.length) checkNoneAreLeftOut(frameNames);
  const counted = spritesByNumber(frameNames, tags);
  const own = counted ? undefined : ownRuns(runs, tags);
  if (own) return own.map(({ start }) => start);
  const sprites = counted ?? findSprites(runs, tags);
  return tags.map(({ from }, index) => (sprites?.[index]!.start ?? 0) + from);
}

function findRuns(names: readonly string[]): Run[] {
  const runs: Run[] = [];
  for (const [start, name] of names.entries()) {
    const stem = stemOf(name);
    const last = runs.at(-1);
    const startsOver = numberOf(name) <= numberOf(names[start - 1] ?? '');
    if (last?.stem === stem && !startsOver) last.length++;
    else runs.push({ stem, hasExtension: /\.[a-z]+$/i.test(name), start, length: 1 });
  }
  return runs;
}

function stemOf(name: string): string {
  return name.replace(/([ _-]\d+)?(\.[a-z]+)?$/i, '');
}

/** NaN for a name that ends in no number. */
function numberOf(name: string): number {
  return Number(/(?<!\d)(\d+)(\.[a-z]+)?$/i.exec(name)?.[1]);
}

/** The tag that a frame is named after, as in "run 3", "cat_run 3" or "cat #run 3". */
function tagOf(stem: string, tagNames: ReadonlySet<string>): string | undefined {
  const ends = Array.from(stem.matchAll(/[\W_]/g), ({ index }) => stem.slice(index + 1));
  return [stem, ...ends].find((end) => tagNames.has(end));
}

/** Frames that are named after their tags, and numbered through each sprite, show where it ends. */
function spritesByNumber(names: readonly string[], tags: readonly TagRange[]): Span[] | undefined {
  const tagNames = new Set(tags.map(({ name }) => name));
  const labels = names.map((name) => tagOf(stemOf(name), tagNames));
  const sprites: Span[] = [];
  let spansTags = false;
  for (const [start, name] of names.entries()) {
    const place = numberOf(name) - numberOf(names[0]!);
    if (place === 0) sprites.push({ start, length: 0 });
    if (place !== sprites.at(-1)?.length) return undefined;
    sprites.at(-1)!.length++;
    spansTags ||= place > 0 && labels[start] !== labels[start - 1];
  }
  if (!spansTags) return undefined;
  if (sprites.length === 1) return tags.map(() => sprites[0]!);

  // A tag that others cover wholly is in no frame's name.
  const seen = new Set(labels);
  const shows = ({ start }: Span, { name, from, to }: TagRange): boolean => {
    const own = labels.slice(start + from, start + to + 1);
    return seen.has(name) ? own.includes(name) : own.every(Boolean);
  };
  return (
    fitInOrder(sprites, tags, stepsBack, shows) ??
    fitInOrder(sprites, tags, () => false, shows) ??
    refuse()
  );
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

/** Tags count frames by position, so all after a gap would be misread. */
function checkNoneAreLeftOut(names: readonly string[]): void {
  for (const [index, name] of names.entries()) {
    const before = names[index - 1] ?? '';
    const isDefault = / \d+\.ase(prite)?$/i.test(name) && stemOf(name) === stemOf(before);
    if (isDefault && numberOf(name) > numberOf(before) + 1) {
      throw new Error(`frames are missing before "${name}". Export it without Ignore Empty`);
    }
  }
}

/** If each tag has a run of its name and length, as with Split Tags, those are its frames. */
function ownRuns(runs: readonly Run[], tags: readonly TagRange[]): Run[] | undefined {
  const tagNames = new Set(tags.map(({ name }) => name));
  const byTag = new Map<string, Run[]>();
  for (const run of runs.toReversed()) {
    const name = tagOf(run.stem, tagNames);
    if (name === undefined) continue;
    if (!byTag.has(name)) byTag.set(name, []);
    byTag.get(name)!.push(run);
  }
  const own = tags.map(({ name }) => byTag.get(name)?.pop());
  const isSplit = tags.every(({ from, to }, index) => own[index]?.length === to - from + 1);
  return isSplit ? (own as Run[]) : undefined;
}

/** For each tag, the frames of its sprite. Undefined if the sheet is to be read as one sprite. */
function findSprites(runs: readonly Run[], tags: readonly TagRange[]): Span[] | undefined {
  if (runs.length === 1) return undefined;
  const named = spritesByTitle(runs, tags);
  if (named) return named;
  const hasStepBack = tags.some((tag, index) => stepsBack(tags[index - 1], tag));
  if (!hasStepBack && !looksLikeSprites(runs, tags)) return undefined;

  // Given to the first sprites that can have them, and to the last. If those agree, it is certain.
  const first = fitInOrder(runs, tags, stepsBack);
  const last = fitInOrder(runs.toReversed(), tags.toReversed(), (a, b) => stepsBack(b, a));
  if (first) return first.every((run, index) => run === last!.at(-1 - index)) ? first : refuse();
  // Tags that fit no sprites are those of one, unless they begin anew.
  const beginsAnew = tags.some(({ from }, index) => from < (tags[index - 1]?.from ?? 0));
  return beginsAnew ? refuse() : undefined;
}

function refuse(): never {
  throw new Error(
    'it seems to hold several sprites, and does not say whose each tag is. Export each by itself, ' +
      'or with the default Item Filename and {title}_{tag} as the Item Tagname',
  );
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
  runs: readonly Span[],
  tags: readonly TagRange[],
  areApart: typeof stepsBack,
  suits: (run: Span, tag: TagRange) => boolean = () => true,
): Span[] | undefined {
  const owners: Span[] = [];
  let at = 0;
  for (const [index, tag] of tags.entries()) {
    if (areApart(tags[index - 1], tag)) at++;
    while (at < runs.length && (runs[at]!.length <= tag.to || !suits(runs[at]!, tag))) at++;
    if (at >= runs.length) return undefined;
    owners.push(runs[at]!);
  }
  return owners;
}
