import type { Engine } from './engine.js';
import type { Resource } from './system.js';
import { notState } from './state/marks.js';

export type Asker = (topic: string, question: string, answer: () => unknown) => unknown;

/** A recorder or a replay puts its own `ask` in front of this one. */
export const Outside: Resource<{ ask: Asker }> = {
  name: 'Outside',
  create: () => notState<{ ask: Asker }>({ ask: (_topic, _question, answer) => answer() }),
};

/**
 * Gets an answer that depends on the browser or the device, such as a key's label. A recording
 * keeps it each time that it changes, and a replay gives it back without calling `answer`. It must
 * be JSON data, and must not be edited. With no engine, nothing is kept.
 */
export function askOutside<T>(
  engine: Engine | null | undefined,
  topic: string,
  question: string,
  answer: () => T,
): T {
  return engine ? (engine.resource(Outside).ask(topic, question, answer) as T) : answer();
}
