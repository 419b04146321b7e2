// Gives a screen reader the plain text. With the UI in use, its own elements do that, in order with
// the widgets'. Without it, the text goes inside the canvas, where it is read but not seen.

import type { Entity, Plugin } from '../../core/index.js';
import { Counterpart } from '../counterpart.js';
import { writeText } from '../write-element.js';
import { onAbort } from '../../core/support/on-abort.js';

type Readable = Entity & { readonly text: string };

/** Call it when `entity` is made. It returns what to call when its engine changes. */
export function makeReadable(entity: Readable): () => void {
  entity.set(Counterpart, { describe: (element) => writeText(element, entity.text) });
  return () => {
    // Ids are an engine's own.
    if (!entity.engine) entity.set(Counterpart, { ...entity.get(Counterpart), id: 0 });
    else if (entity.engine.canvas) entity.engine.use(Reading)(entity);
  };
}

const Reading: Plugin<(entity: Readable) => void> = {
  install(engine) {
    const canvas = engine.canvas!;
    const paragraphs = new Map<Readable, HTMLElement>();
    const update = (paragraph: HTMLElement, entity: Readable): void => {
      const isHere = entity.engine === engine;
      if (!isHere) paragraphs.delete(entity);
      if (!isHere || entity.get(Counterpart)?.id || !isShown(entity)) return paragraph.remove();
      writeText(paragraph, entity.text);
      if (!paragraph.parentNode) canvas.append(paragraph);
    };
    engine.on('afterstep', () => paragraphs.forEach(update));
    onAbort(engine.signal, () => paragraphs.forEach((paragraph) => paragraph.remove()));
    return (entity) => {
      if (!paragraphs.has(entity)) paragraphs.set(entity, canvas.ownerDocument.createElement('p'));
    };
  },
};

function isShown(entity: Entity | null): boolean {
  while (entity?.visible) entity = entity.parent;
  return !entity;
}
