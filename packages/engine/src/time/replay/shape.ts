// The type of every value in a recording, checked with its path for the message.

import { check } from '../../core/support/check.js';
import { MAX_DT } from '../../core/tasks/seams.js';
import { MAX_NESTING, MAX_VIEW_SIZE, type ClockEntry, type Recording } from './format.js';
import { readerOf } from './versions.js';

/** Throws unless `value`, which lies at `path`, is as it should be. */
type Rule = (value: unknown, path: string) => void;

const anything: Rule = () => {};
const text = /* @__PURE__ */ rule('a string', (value) => typeof value === 'string');
const flag = /* @__PURE__ */ rule('true or false', (value) => typeof value === 'boolean');
const number = /* @__PURE__ */ numberRule('a finite number', (value) => Number.isFinite(value));
const positive = /* @__PURE__ */ numberRule('a number above 0', (value) => value > 0);
const notNegative = /* @__PURE__ */ numberRule('a number, 0 or more', (value) => value >= 0);

const gameTime: Rule = (value, path) => {
  positive(value, path);
  check((value as number) <= MAX_DT, path, `at most ${MAX_DT} seconds`, value);
};
const count: Rule = (value, path) => {
  check(
    Number.isSafeInteger(value) && (value as number) >= 0,
    path,
    'a whole number from 0',
    value,
  );
};
const size: Rule = (value, path) => {
  const isSize = typeof value === 'number' && value > 0 && value <= MAX_VIEW_SIZE;
  check(isSize, path, `a view size above 0, up to ${MAX_VIEW_SIZE}`, value);
};
const rect: Rule = (value, path) => {
  object({ x: number, y: number, width: notNegative, height: notNegative })(value, path);
};

export function checkShape(recording: Recording): void {
  const checksum = orNull(whole(0, 0xffffffff));
  object({
    seed: number,
    randomState: number,
    stepLength: gameTime,
    view: object({ width: size, height: size, safeArea: rect }),
    steps: count,
    data: rule('JSON data or null', (value) => value !== undefined),
    keys: list(text),
    fonts: list(text),
    checksumInterval: whole(1, Number.MAX_SAFE_INTEGER),
    checksums: list(checksum),
    lastChecksum: checksum,
  })(recording, '');
  if (readerOf(recording.version).hasAdditions) checkAdditions(recording);

  const error = object({ name: text, message: text, times: count });
  const found: Rule = (value, path) => (typeof value === 'object' ? error : text)(value, path);
  const font = whole(0, recording.fonts.length - 1);
  object({
    timeline: list(timelineRule(recording)),
    measurements: list(tuple([count, font, text, number], count)),
    saves: list(tuple([text, count, orNull(found)], text)),
  })(recording, '');
}

/** What version 2 added. */
function checkAdditions(recording: Recording): void {
  const fields = orNull(object({}));
  object({
    data: checkNesting,
    axes: list(text),
    answers: list(tuple([count, text, text, checkNesting, count])),
    parts: list(orNull(count)),
    details: optional(list(list(tuple([text, fields])))),
    cutShort: optional(text),
    release: optional(count),
  })(recording, '');
}

function timelineRule({ version, keys, axes }: Recording): Rule {
  const { hasAdditions } = readerOf(version);
  const spelledOut = entryRule(hasAdditions ? checkNesting : anything);
  const stepsOrKey = numberRule(
    `a number of steps, or minus the number of one of the ${keys.length} keys`,
    (value) => Number.isInteger(value) && value !== 0 && value >= -keys.length,
  );
  const axis = whole(0, (axes?.length ?? 0) - 1);
  return (value, path) => {
    if (!Array.isArray(value)) return stepsOrKey(value, path);
    if (!hasAdditions || typeof value[0] !== 'number') return spelledOut(value, path);
    for (let i = 0; i < value.length; i += 2) {
      axis(value[i], `${path}[${i}]`);
      number(value[i + 1], `${path}[${i + 1}]`);
    }
  };
}

/** For an entry of the timeline that starts with its type. */
export function entryRule(data: Rule = checkNesting): Rule {
  const kind = rule(
    "'mouse', 'pen' or 'touch'",
    (value) => value === 'mouse' || value === 'pen' || value === 'touch',
  );
  const pointer = [number, kind, number, number, whole(0, 31)];
  const entries = new Map(
    Object.entries({
      key: [text, flag],
      down: pointer,
      move: pointer,
      up: pointer,
      cancel: pointer,
      leave: pointer,
      wheel: [number, number],
      axis: [text, number],
      message: [text, data],
      plugin: [text, data],
      resize: [size, size, rect],
      blur: [],
      focus: [],
      hide: [],
      show: [],
      clock: [flag, notNegative, positive],
    }).map(([type, rules]) => [type, tuple([text, ...rules])]),
  );
  const types = `one of ${[...entries.keys()].join(', ')}`;
  return (value, path) => {
    const [type] = value as string[];
    const checkEntry = entries.get(type!);
    check(checkEntry, `${path}[0]`, types, type);
    checkEntry(value, path);
    if (type !== 'clock') return;
    const [, , timeScale, stepLength] = value as ClockEntry;
    if (timeScale) gameTime(timeScale * stepLength, `timeScale * stepLength in ${path}`);
  };
}

export function checkNesting(data: unknown, path: string): void {
  const fits = (value: unknown, levels: number): boolean =>
    typeof value !== 'object' ||
    !value ||
    (levels > 0 && Object.values(value).every((member) => fits(member, levels - 1)));
  if (fits(data, MAX_NESTING)) return;
  throw new Error(`${path} is nested too deeply: the limit is ${MAX_NESTING} levels.`);
}

function rule(expected: string, isValid: (value: unknown) => boolean): Rule {
  return (value, path) => check(isValid(value), path, expected, value);
}

function numberRule(expected: string, isValid: (value: number) => boolean): Rule {
  return rule(expected, (value) => typeof value === 'number' && isValid(value));
}

function whole(min: number, max: number): Rule {
  return numberRule(
    `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
}

function orNull(otherwise: Rule): Rule {
  return (value, path) => value === null || otherwise(value, path);
}

function list(item: Rule): Rule {
  return (value, path) => {
    check(Array.isArray(value), path, 'an array', value);
    value.forEach((member, index) => item(member, `${path}[${index}]`));
  };
}

function optional(otherwise: Rule): Rule {
  return (value, path) => value === undefined || otherwise(value, path);
}

/** An array of `items`, which `extra` may follow. */
function tuple(items: Rule[], extra?: Rule): Rule {
  const rules = extra ? [...items, extra] : items;
  const expected = `an array of ${items.length}${extra ? ` or ${rules.length}` : ''}`;
  return (value, path) => {
    const fits =
      Array.isArray(value) && value.length >= items.length && value.length <= rules.length;
    check(fits, path, expected, value);
    value.forEach((member, index) => rules[index]!(member, `${path}[${index}]`));
  };
}

function object(members: Record<string, Rule>): Rule {
  return (value, path) => {
    check(value && typeof value === 'object', path, 'an object', value);
    for (const [key, member] of Object.entries(members)) {
      member((value as Record<string, unknown>)[key], path ? `${path}.${key}` : key);
    }
  };
}
