// Gives a screen reader the plain text. With the UI in use, its own elements do that, in order with
// the widgets'. Without it, the text goes inside the canvas, where it is read but not seen.

import type { Entity, Plugin } from '../../core/index.js';
import { Counterpart } from '../counterpart.js';
import { TextBlock } from '../text-block.js';
import { writeText } from '../write-element.js';
import { onAbort } from '../../core/support/on-abort.js';

type Readable = Entity & { readonly text: string };

export function makeReadable(entity: Readable): void {
  entity.set(Counterpart, { describe: (element) => writeText(element, entity.text) });
}

/** Call it when the entity's engine changes. */
export function keepReadable(entity: Readable): void {
  const counterpart = entity.get(Counterpart);
  // Ids are an engine's own.
  if (counterpart && !entity.engine) counterpart.id = 0;
  if (counterpart && entity.engine?.canvas) entity.engine.use(Reading);
}

const Reading: Plugin = {
  '#side': 'local',
  install(engine) {
    const canvas = engine.canvas!;
    const query = engine.world.query(Counterpart);
    const paragraphs = new Map<Entity, HTMLElement>();
    const isRead = (entity: Entity): boolean =>
      entity instanceof TextBlock &&
      entity.engine === engine &&
      entity.get(Counterpart)?.id === 0 &&
      isShown(entity);
    const update = (paragraph: HTMLElement, entity: Entity): void => {
      if (isRead(entity)) return entity.get(Counterpart)!.describe?.(paragraph);
      paragraphs.delete(entity);
      paragraph.remove();
    };
    engine.on('afterstep', () => {
      const { rows } = query;
      for (let i = 0; i < rows.length; i++) {
        const entity = rows[i]![0];
        if (isRead(entity) && !paragraphs.has(entity))
          paragraphs.set(entity, canvas.appendChild(canvas.ownerDocument.createElement('p')));
      }
      paragraphs.forEach(update);
    });
    onAbort(engine.signal, () => paragraphs.forEach((paragraph) => paragraph.remove()));
  },
};

function isShown(entity: Entity | null): boolean {
  while (entity?.visible) entity = entity.parent;
  return !entity;
}
