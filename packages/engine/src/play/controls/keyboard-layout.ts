import type { Resource } from '../../core/index.js';
import { engineResource } from '../../core/seams.js';

/** The keys whose signs differ between layouts. */
const WRITING_KEYS =
  /^(Key|Digit|Intl|Bracket|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)/;

interface LayoutTeller {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** What each key writes, by its code, as far as the browser has told. */
export const KeyboardLayout: Resource<ReadonlyMap<string, string>> = /* @__PURE__ */ engineResource(
  'KeyboardLayout',
  (engine) => {
    const signs = new Map<string, string>();
    if (!engine.canvas) return signs;

    // Only Chromium has the map, and it refuses in a frame from another site.
    const ask = (): void =>
      void (navigator as LayoutTeller).keyboard?.getLayoutMap?.().then(
        (map) => map.forEach((sign, code) => signs.set(code, sign)),
        () => {},
      );
    ask();
    // The player may have changed the layout while away.
    engine.on('focus', ask);
    // Everywhere, a plain press tells what its own key writes.
    engine.on('gesture', (event) => {
      const { type, code, key, shiftKey, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
      if (type !== 'keydown' || shiftKey || altKey || ctrlKey || metaKey) return;
      if (WRITING_KEYS.test(code) && key?.length === 1) signs.set(code, key);
    });
    return signs;
  },
);
