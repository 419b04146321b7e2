// What a player's devices can do. A server takes that from a recording, and nothing else.

import type { EngineOptions } from '../../core/index.js';
import type { Size } from '../../core/geometry/index.js';
import type { InputChange, PointerChange } from '../../core/input/index.js';
import { describe } from '../../core/support/check.js';
import { EDIT } from './edits.js';
import type { Recording } from './format.js';
import { RefusalError, type RefusalReason } from './refusal.js';
import { TimelineReader } from './timeline.js';
import { TOUCH_CONTROLS } from './touch-controls.js';

const MAX_CHANGES_IN_STEP = 1000;
const MAX_POINTERS = 32;
/** Of a key's code or label, an axis's name or a language. */
const MAX_NAME_LENGTH = 100;
const MAX_TEXT_LENGTH = 100_000;
/** Pixels: the largest view, a turn of the wheel, and how far a drag may leave the view. */
const MAX_DISTANCE = 10_000;
/** How many times as wide or high as the game's own size a view that expands may be. */
const MAX_EXPANSION = 8;
/** How far outside the view a press may begin, in pixels: a canvas may have a border and padding. */
const PRESS_MARGIN = 32;
/** In font sizes. The widest character of Unicode is about ten. */
const MAX_LETTER_WIDTH = 12;

type Test = (value: unknown) => boolean;

const isWithin = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;
const isDistance: Test = (value) => isWithin(value, -MAX_DISTANCE, MAX_DISTANCE);
const isName: Test = (value) => typeof value === 'string' && value.length <= MAX_NAME_LENGTH;
const isShort: Test = (value) => JSON.stringify(value).length <= MAX_TEXT_LENGTH;

/** The input of the engine's own plugins, by name. Any other is for the server to judge. */
const PLUGIN_INPUT: Readonly<Record<string, Test>> = {
  stale: (data) => data === 0,
  font: (data) => data === null,
  loadended: isShort,
  // `replayMatch` holds these to a room's own bounds.
  match: isShort,
  trackpad: (data) =>
    Array.isArray(data) &&
    data.length === 5 &&
    data.every(isDistance) &&
    isWithin(data[4], 0.1, 10),
  ui(data) {
    const { action, id = 0, code = '', text = '' } = Object(data) as Record<string, unknown>;
    const areTyped = Number.isInteger(id) && isName(code) && typeof text === 'string';
    return isName(action) && areTyped && isShort(data);
  },
};

/** What the engine's own modules ask a device, by topic. */
const ANSWERS: Readonly<Record<string, (answer: unknown, question: string) => boolean>> = {
  keyLabel: isName,
  language: isName,
  match: (answer) => answer === null || (Array.isArray(answer) && answer.every(isName)),
  webgl: (answer) => typeof answer === 'boolean',
  // A finger's number can be any.
  [TOUCH_CONTROLS]: (answer, question) =>
    answer === null ||
    typeof answer === 'boolean' ||
    (question.endsWith('touchId') ? Number.isInteger(answer) : isDistance(answer)),
  plural: (answer) => ['zero', 'one', 'two', 'few', 'many', 'other'].includes(answer as string),
  words: (answer, run) => typeof answer === 'string' && answer.replaceAll('\n', '') === run,
};

/** Throws a `RefusalError` at the first thing in a recording that is out of bounds. */
export class Bounds {
  readonly #game: EngineOptions;
  readonly #accepts: (name: string, data: unknown, step: number) => boolean;
  /** The buttons that each present pointer holds, by its id. */
  readonly #pointers = new Map<number, Set<number>>();
  #view!: Size;
  #step = 0;

  constructor(
    game: EngineOptions,
    accepts: (name: string, data: unknown, step: number) => boolean,
  ) {
    this.#game = game;
    this.#accepts = accepts;
  }

  check(recording: Recording): void {
    this.#checkView(recording.view);
    const timeline = new TimelineReader(recording);
    for (this.#step = 1; this.#step <= recording.steps; this.#step++, timeline.advance()) {
      const { host, frame } = timeline;
      const count = host.length + frame.length;
      if (count > MAX_CHANGES_IN_STEP) this.#refuse(`${count} changes of input at once`);
      for (const [type, width, height, safeArea] of host) {
        if (type === 'resize') this.#checkView({ width, height, safeArea });
      }
      for (const change of frame) this.#checkChange(change);
    }
    this.#checkMeasurements(recording);
    this.#checkAnswers(recording);
  }

  #checkView({ width, height, safeArea: safe }: Recording['view']): void {
    const { fit } = this.#game;
    const fits = (size: number, own: number | undefined): boolean => {
      if (own === undefined) return isWithin(size, 1, MAX_DISTANCE);
      // A size that expands is rounded.
      return fit === 'expand' ? isWithin(size, own - 1, own * MAX_EXPANSION) : size === own;
    };
    if (!fits(width, this.#game.width) || !fits(height, this.#game.height)) {
      this.#refuse(`a view of ${width} by ${height}`);
    }
    const edges = [safe.x, safe.y, width - safe.x - safe.width, height - safe.y - safe.height];
    if (edges.some((inset) => inset < -1)) this.#refuse('a safe area outside the view');
    this.#view = { width, height };
  }

  #checkChange(change: InputChange): void {
    if (change.type === 'pointer') this.#checkPointer(change);
    else if (change.type === 'key') {
      if (!isName(change.code)) this.#refuse(`a key's code of ${change.code.length} characters`);
    } else if (change.type === 'wheel') {
      const { x, y } = change;
      if (!isDistance(x) || !isDistance(y)) this.#refuse(`a turn of the wheel by ${x}, ${y}`);
    } else if (change.type === 'axis') {
      const { name, value } = change;
      if (!isName(name) || !isWithin(value, -1, 1))
        this.#refuse(`the axis ${quote(name)} at ${value}`);
    } else if (change.type === 'plugin' && change.name === EDIT) {
      this.#refuse('an edit from the inspector', 'edit');
    } else if (change.type === 'plugin' && Object.hasOwn(PLUGIN_INPUT, change.name)) {
      if (!PLUGIN_INPUT[change.name]!(change.data)) this.#refuse(`malformed ${change.name} input`);
    } else this.#checkMessage(change.name, change.data);
  }

  #checkPointer({ action, id, kind, x, y, button }: PointerChange): void {
    const held = this.#pointers.get(id) ?? new Set();
    const margin = action === 'down' && !held.size ? PRESS_MARGIN : MAX_DISTANCE;
    const { width, height } = this.#view;
    if (!isWithin(x, -margin, width + margin) || !isWithin(y, -margin, height + margin)) {
      this.#refuse(`a pointer at ${x}, ${y}, outside the view`);
    }
    if (action === 'down') held.add(button);
    if (action === 'up') held.delete(button);
    const isGone =
      action === 'cancel' || action === 'leave' || (action === 'up' && kind === 'touch');
    if (isGone) this.#pointers.delete(id);
    else this.#pointers.set(id, held);
    if (this.#pointers.size > MAX_POINTERS) this.#refuse(`more than ${MAX_POINTERS} pointers`);
  }

  #checkMeasurements({ fonts, measurements }: Recording): void {
    for (const [step, font, text, width] of measurements) {
      this.#step = step;
      const size = Number(/([\d.]{1,20})px/.exec(fonts[font]!.slice(0, 200))?.[1] ?? 100);
      if (isWithin(width, 0, text.length * size * MAX_LETTER_WIDTH)) continue;
      this.#refuse(`a width of ${width} for the text ${quote(text)}`);
    }
  }

  #checkAnswers({ answers = [] }: Recording): void {
    for (const [step, topic, question, answer] of answers) {
      this.#step = step;
      if (!Object.hasOwn(ANSWERS, topic)) this.#checkMessage(topic, answer);
      else if (!ANSWERS[topic]!(answer, question)) this.#refuse(`a malformed ${topic} answer`);
    }
  }

  #checkMessage(name: string, data: unknown): void {
    const what = `the message ${quote(name)}, which checkMessage does not accept`;
    let cause: unknown;
    try {
      if (this.#accepts(name, data, this.#step) === true) return;
    } catch (error) {
      cause = error;
    }
    this.#refuse(what, 'message', cause);
  }

  #refuse(what: string, reason: RefusalReason = 'input', cause?: unknown): never {
    throw new RefusalError(reason, `step ${this.#step} has ${what}.`, { cause });
  }
}

/** A refusal goes into the server's log, so it shows only the start of a stranger's text. */
function quote(text: string): string {
  return describe(text.slice(0, 40));
}
