import { editDistance } from '../../core/support/nearest-names.js';

/** The one of `names` of which `name` could be a slip of the fingers, if any. */
export function likelyName(name: string, names: Iterable<string>): string | undefined {
  const typed = name.toLowerCase();
  const sorted = (word: string): string => [...word].sort().join('');
  let likeliest: string | undefined;
  let fewest = typed.length > 5 ? 3 : typed.length > 2 ? 2 : 1;
  for (const other of names) {
    const right = other.toLowerCase();
    const edits = editDistance(typed, right);
    // Two letters that have changed places are one slip.
    const slips = edits === 2 && sorted(typed) === sorted(right) ? 1 : edits;
    if (slips < fewest) [likeliest, fewest] = [other, slips];
  }
  return likeliest;
}

/** Ends a warning. */
export function suggest(name: string | undefined): string {
  return name ? ` Did you mean "${name}"?` : '';
}
