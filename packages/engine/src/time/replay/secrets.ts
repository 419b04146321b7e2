// What a player types into a password field must not reach a recording. The field's own input is
// replaced at once. But the game may copy a password anywhere, so a recorder also looks for it in
// all the text that it keeps, and takes no more checksums: a password could be guessed from one.

import type { Engine } from '../../core/index.js';
import { engineResource } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import type { InputChange } from '../../core/input/index.js';
import { onAbort } from '../../core/support/on-abort.js';

/** What a recording has in place of any password, so that it does not tell the length either. */
export const STAND_IN = '••••••••';
/** A shorter password is too often part of an innocent text to be replaced inside one. */
const MIN_DISTINCT_LENGTH = 4;
/** Members of a plugin's input that hold its own words, such as 'click', and never a player's. */
const PLUGIN_WORDS = ['action', 'code'];

/** The passwords that have been typed while an engine is recorded. */
export class SecretList {
  /** True from the first that is typed, or that may have been. */
  isInUse = false;
  /** Set by the UI, which alone knows its password fields: a step's input without what is theirs. */
  conceal: ((frame: readonly InputChange[]) => readonly InputChange[]) | undefined;
  #isWatching = false;
  /** Each value that a field has had. */
  readonly #typed = new Set<string>();
  /** The latest few, which the game may still be showing. */
  #recent: string[] = [];
  /** Those that are long enough to be known wherever they turn up, longest first. */
  readonly #distinct: string[] = [];

  /** A password field now holds `value`. */
  add(value: string): void {
    this.isInUse = true;
    if (!this.#isWatching || !value) return;
    this.#recent = [...new Set([value, ...this.#recent])].slice(0, MIN_DISTINCT_LENGTH);
    if (value.length >= MIN_DISTINCT_LENGTH && !this.#typed.has(value)) {
      this.#distinct.push(value);
      this.#distinct.sort((a, b) => b.length - a.length);
    }
    this.#typed.add(value);
  }

  /** From now on keeps what is added, and what is typed into the page's own password fields. */
  watch({ canvas, signal }: Engine): void {
    if (this.#isWatching) return;
    this.#isWatching = true;
    // A button that shows the password changes its field's type.
    const fields = new WeakSet<object>();
    const listen = (event: Event): void => {
      const field = event.composedPath()[0] as HTMLInputElement;
      if (field.type === 'password' || /password/.test(field.autocomplete)) fields.add(field);
      if (event.type === 'input' && fields.has(field)) this.add(field.value);
    };
    for (const type of ['focusin', 'input']) {
      canvas?.ownerDocument.addEventListener(type, listen, true);
      onAbort(signal, () => canvas?.ownerDocument.removeEventListener(type, listen, true));
    }
  }

  /** Whether `text` may show a password: whole, in part, in another case or as dots. */
  mayShow(text: string): boolean {
    if (!this.isInUse) return false;
    const shown = text.toLowerCase();
    const overlaps = (typed: string): boolean => {
      const secret = typed.toLowerCase();
      return shown.includes(secret) || secret.includes(shown);
    };
    return shown.includes('•') || this.#recent.some(overlaps) || this.#distinct.some(overlaps);
  }

  /** `text` with the stand-in for each password in it, be it plain or inside JSON. */
  replaceIn(text: string): string {
    return this.#distinct
      .flatMap((secret) => [JSON.stringify(secret).slice(1, -1), secret])
      .reduce((rest, secret) => rest.replaceAll(secret, STAND_IN), text);
  }

  /** A step's input, as a recording may hold it. */
  withholdFrom(frame: readonly InputChange[]): readonly InputChange[] {
    if (!frame.length) return frame;
    const concealed = this.conceal?.(frame) ?? frame;
    if (!this.#typed.size) return concealed;
    return concealed.map((change) => {
      if (!('data' in change)) return change;
      const json = JSON.stringify(change.data, (key, value: unknown) => {
        if (typeof value !== 'string')
          return change.type === 'message' ? this.#withholdKeys(value) : value;
        // A game may send a field's value at each key, however short it is.
        if (change.type === 'message')
          return this.#typed.has(value) ? STAND_IN : this.replaceIn(value);
        return PLUGIN_WORDS.includes(key) ? value : this.replaceIn(value);
      });
      return { ...change, data: JSON.parse(json ?? 'null') as unknown };
    });
  }

  /** Only a whole password is replaced, since its beginning may be an innocent key such as 'pass'. */
  #withholdKeys(value: unknown): unknown {
    const isSecret = (key: string): boolean =>
      this.#distinct.find((secret) => secret.startsWith(key)) === key;
    if (!Object.keys(Object(value)).some(isSecret) || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value as object).map(([key, it]) => [isSecret(key) ? STAND_IN : key, it]),
    );
  }
}

export const Secrets = /* @__PURE__ */ engineResource('Secrets', () => notState(new SecretList()));
