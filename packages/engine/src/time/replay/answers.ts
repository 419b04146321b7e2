// Text has another width in each browser and none in Node, and `askOutside` asks what only a device
// knows. A recording notes each such answer when it changes, and a replay uses the noted ones.

import type { Engine } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { Outside } from '../../core/seams.js';
import type { Answer, Measurement, Recording } from './format.js';
import { isRepeatable } from './page-gate.js';
import { Secrets } from './secrets.js';
import { answersOf } from './versions.js';

/** The latest answer to each question. */
interface Known<T> {
  get(question: string): T | undefined;
  set(question: string, answer: T): unknown;
}

/**
 * Most fonts give all digits one width, so a text that is not here is taken to be as wide as the
 * first that differs only in its digits. A clock then costs nothing.
 */
class Widths implements Known<number> {
  readonly #exact = new Map<string, number>();
  readonly #byShape = new Map<string, number>();

  get(question: string): number | undefined {
    return this.#exact.get(question) ?? this.#byShape.get(shapeOf(question));
  }

  set(question: string, width: number): void {
    const shape = shapeOf(question);
    this.#exact.set(question, width);
    if (!this.#byShape.has(shape)) this.#byShape.set(shape, width);
  }
}

function join(topicOrFont: string, text: string): string {
  return `${topicOrFont}\n${text}`;
}

function shapeOf(question: string): string {
  const textStart = question.indexOf('\n');
  return question.slice(0, textStart) + question.slice(textStart).replace(/\d/g, '0');
}

/**
 * Returns a function that says how often the game has asked a question since the latest step began.
 * That places an answer which changes before the next. A draw does not count: a replay may have none.
 */
function countAsks(engine: Engine): (question: string) => number {
  const counts = new Map<string, number>();
  let step = 0;
  return (question) => {
    if (step !== stepsRun(engine)) counts.clear();
    step = stepsRun(engine);
    const count = counts.get(question) ?? 0;
    if (isRepeatable(engine) || !step) counts.set(question, count + 1);
    return count;
  };
}

/** Where a recorder puts what it notes. */
export interface AnswerLog {
  fontIndex(font: string): number;
  addMeasurement(measurement: Measurement): void;
  addAnswer(answer: Answer): void;
}

/** Until `signal` aborts, adds to `log` each answer that a replay could not guess. */
export function recordAnswers(engine: Engine, log: AnswerLog, signal: AbortSignal): void {
  const secrets = engine.resource(Secrets);
  const measure = engine.measureText;
  const widths = new Widths();
  const countMeasurement = countAsks(engine);
  engine.measureText = (text, font) => {
    const width = measure(text, font);
    if (signal.aborted || !Number.isFinite(width)) return width;
    const question = join(font, text);
    const asks = countMeasurement(question);
    if (width === widths.get(question) || secrets.mayShow(String(text))) return width;
    widths.set(question, width);
    const measurement: Measurement = [stepsRun(engine), log.fontIndex(font), String(text), width];
    if (asks) measurement.push(asks);
    log.addMeasurement(measurement);
    return width;
  };

  const outside = engine.resource(Outside);
  const { ask } = outside;
  const known = new Map<string, string>();
  const countAnswer = countAsks(engine);
  outside.ask = (topic, text, find) => {
    const answer = ask(topic, text, find);
    if (signal.aborted) return answer;
    const question = join(topic, text);
    const asks = countAnswer(question);
    const json = JSON.stringify(answer) ?? 'null';
    if (json === known.get(question) || secrets.mayShow(text)) return answer;
    known.set(question, json);
    log.addAnswer([stepsRun(engine), topic, text, JSON.parse(json), asks]);
    return answer;
  };
}

/** Until `signal` aborts, answers from `recording` what it knows. */
export function replayAnswers(engine: Engine, recording: Recording, signal: AbortSignal): void {
  const { fonts, measurements } = recording;
  const measure = engine.measureText;
  const findWidth = follow(
    engine,
    new Widths(),
    measurements.map(([step, font, text, answer, asks = 0]) => {
      return { step, question: join(fonts[font]!, text), answer, asks };
    }),
  );
  engine.measureText = (text, font) =>
    (signal.aborted ? undefined : findWidth(join(font, text))) ?? measure(text, font);

  const outside = engine.resource(Outside);
  const { ask } = outside;
  const findAnswer = follow(
    engine,
    new Map<string, unknown>(),
    answersOf(recording).map(([step, topic, text, answer, asks]) => {
      return { step, question: join(topic, text), answer, asks };
    }),
  );
  outside.ask = (topic, text, find) => {
    const answer = signal.aborted ? undefined : findAnswer(join(topic, text));
    return answer === undefined ? ask(topic, text, find) : answer;
  };
}

/** An answer that holds from `step`, once its question has been asked `asks` times in it. */
interface Change<T> {
  step: number;
  question: string;
  answer: T;
  asks: number;
}

/** Returns a function that gives the answer which held at this point of the recorded run. */
function follow<T>(
  engine: Engine,
  known: Known<T>,
  changes: readonly Change<T>[],
): (question: string) => T | undefined {
  const count = countAsks(engine);
  // A scene's load may ask at an earlier step than it did then.
  const first = new Map<string, T>();
  for (const { question, answer } of changes) if (!first.has(question)) first.set(question, answer);
  let next = 0;
  let waiting: Change<T>[] = [];

  return (question) => {
    const step = stepsRun(engine);
    const asks = count(question);
    while (next < changes.length && changes[next]!.step <= step) waiting.push(changes[next++]!);
    if (waiting.length) {
      waiting = waiting.filter((change) => {
        const isAsked = change.question === question && change.asks <= asks;
        const isDue = !change.asks || change.step < step || isAsked;
        if (isDue) known.set(change.question, change.answer);
        return !isDue;
      });
    }
    const answer = known.get(question);
    return answer === undefined ? first.get(question) : answer;
  };
}
