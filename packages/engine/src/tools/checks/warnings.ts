/** After this many the console is of no more use. */
const MAX_WARNINGS = 50;
/** A color that changes in each step must not fill the memory. */
const MAX_REMEMBERED = 2000;

/** Says each thing once. */
export class Warnings {
  readonly #said = new Set<string>();

  /** `topic` is what makes two warnings the same. */
  say(message: string, topic = message): void {
    if (this.#said.has(topic) || this.#said.size >= MAX_WARNINGS) return;
    this.#said.add(topic);
    console.warn(message);
  }
}

/** Returns a function that is true the first time that it is given a value, so a look costs once. */
export function createSieve(): (value: unknown) => boolean {
  const seen = new Set<unknown>();
  return (value) => {
    if (seen.has(value)) return false;
    if (seen.size >= MAX_REMEMBERED) seen.clear();
    seen.add(value);
    return true;
  };
}
