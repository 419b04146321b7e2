import type { Resource } from '../../core/index.js';
import { engineResource, hook } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';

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
    const signs = notState(new Map<string, string>());
    if (!engine.canvas) return signs;

    // Only Chromium has the map, and it refuses in a frame from another site.
    const ask = (): void =>
      void (navigator as LayoutTeller).keyboard?.getLayoutMap?.().then(
        (map) => map.forEach((sign, code) => signs.set(code, sign)),
        () => {},
      );
    ask();
    // The player may have changed the layout while away.
    hook(engine, 'focus', ask);
    // Everywhere, a plain press tells what its own key writes.
    hook(engine, 'gesture', (event) => {
      const { type, code, key, shiftKey, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
      if (type !== 'keydown' || shiftKey || altKey || ctrlKey || metaKey) return;
      const isOn = (name: string): boolean => (event as KeyboardEvent).getModifierState(name);
      if (isOn('AltGraph') || (isOn('CapsLock') && signs.has(code))) return;
      if (WRITING_KEYS.test(code) && key?.length === 1) signs.set(code, key);
    });
    return signs;
  },
);
