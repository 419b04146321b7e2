// MDN's compatibility data. A feature is named by its path there, such as `api.Window.fetch`.
import { createRequire } from 'node:module';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Each browser that the manual names, on a desktop and on a phone. */
const BROWSERS = {
  Chrome: ['chrome', 'chrome_android'],
  Firefox: ['firefox', 'firefox_android'],
  Safari: ['safari', 'safari_ios'],
};

/** MDN's entry, whose keys are its parts and `__compat`; undefined if there is none. */
export function lookUp(feature) {
  return feature
    .split('.')
    .reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), data);
}

/** The oldest version of each browser, from the manual's sentence "A game needs…". */
export function readVersions(manual) {
  const sentence = /A game needs .* or later/.exec(manual)?.[0] ?? '';
  return Object.entries(BROWSERS).flatMap(([name, browsers]) => {
    const version = new RegExp(`${name} (\\d+(\\.\\d+)?)`).exec(sentence)?.[1];
    if (!version) throw new Error(`"A game needs… or later" names no version of ${name}.`);
    return browsers.map((browser) => ({ browser, version }));
  });
}

/** A few words for each browser that lacks the feature in that version, or has since dropped it. */
export function findLacks(feature, versions) {
  const { support } = lookUp(feature).__compat;
  return versions.flatMap(({ browser, version }) => {
    const spans = [support[browser]]
      .flat()
      .filter((span) => !span.flags && !span.prefix && !span.alternative_name)
      .filter((span) => /\d/.test(span.version_added));
    if (spans.every((span) => span.version_removed)) return `not in ${browser}`;
    const [first] = spans
      .filter((span) => !span.version_removed || compare(span.version_removed, version) > 0)
      .map((span) => span.version_added.replace('≤', ''))
      .sort(compare);
    return compare(first, version) > 0 ? `needs ${browser} ${first}` : [];
  });
}

function compare(a, b) {
  return a.localeCompare(b, 'en', { numeric: true });
}
