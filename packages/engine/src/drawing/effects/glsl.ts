// An effect's shader runs in two places: on a finished layer (`filter.ts`), and on a sprite in the
// batch (`sprite-material.ts`). Each declares `uv`, `size`, `color` and `picture` for it, and for
// the engine's own also `waggleBox`, the size that `uv` spans in the pixels of what has the effect.

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const INNERMOST_BRACKETS = /\([^(){}]*\)|\{[^(){}]*\}/;
/** What the batch's fragment shader declares, besides `main`. A test keeps the list whole. */
const NAMES_OF_BATCH = `quad[A-Z]\\w* material bitmapSize sheets sheetSizes pixelSize turnedClips
  turnedClipCount readTexel readFrame readPixel shareInBox shareInClips backdrop backdropCorner
  hardLight softLight channelRange withSaturationOf withLightOf mixWithBackdrop
  SOFT_EDGES FRAMES SHRINKING COVERS TURNED_CLIPS UNBOUNDED`;

/** Renames what would clash with those, so that a shader which runs on a layer runs on a sprite. */
export function apartFromBatch(source: string): string {
  return source.replace(
    new RegExp(`\\b(${NAMES_OF_BATCH.replace(/\s+/g, '|')})\\b`, 'g'),
    'waggle_$1',
  );
}

/** Lines keep their numbers. */
export function withoutComments(source: string): string {
  return source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ' '));
}

/** False if the source has a `scale` of its own, which then stands in place of the engine's. */
export function takesScale(source: string): boolean {
  let outline = withoutComments(source).replace(/^\s*#(?!\s*define\s+scale\b).*/gm, '');
  while (INNERMOST_BRACKETS.test(outline)) outline = outline.replace(INNERMOST_BRACKETS, ' ');
  return !/\bscale\b/.test(outline);
}

/** Gives the line of `source` that the compiler's log names. */
export function explain(source: string, log: string): Error {
  const [, line, message] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [];
  const code = source.split('\n')[Number(line) - 1]?.trim();
  const reason = code === undefined ? `: ${log}` : ` at line ${line}: ${message}\n  ${code}`;
  return new Error(`The shader does not compile${reason}`);
}
