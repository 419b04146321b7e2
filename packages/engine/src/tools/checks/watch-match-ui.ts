// A text's size differs between browsers, and a widget follows one player's pointer. So a match's
// shared game may neither hold one nor read its size.

import type { Engine, Entity } from '../../core/index.js';
import { eachEntity, placementOf } from '../../core/seams.js';
import { decorationOf } from '../../core/state/seams.js';
import { FontArrivals } from '../../drawing/offscreen/seams.js';
import type { Session } from '../../play/online/seams.js';
import { findGameCaller } from '../../time/replay/seams.js';
import { isText, isWidget } from './kinds.js';
import { spy, type Rule } from './spy.js';
import type { Warnings } from './warnings.js';

/** The engine's own calls between a game's `add` and a text that lies deep in what it has added. */
const MAX_DEPTH = 40;

/** Holds each text's and widget's size to `rule`. Call the result on the shared side, to report those that are shared. */
export function watchUi(
  engine: Engine,
  { side }: Session,
  rule: Rule,
  warnings: Warnings,
): () => void {
  /** Each that has been met, and the line of shared code that added it. */
  const places = new WeakMap<Entity, string | undefined>();
  const meetAll = (place?: string): void =>
    eachEntity(engine, (entity) => {
      // A bitmap font measures the same everywhere.
      const isMeasured = isText(entity) ? !('pixelSize' in entity) : isWidget(entity);
      if (!isMeasured || places.has(entity)) return;
      places.set(entity, place);
      for (const key of ['width', 'height', 'lines']) if (key in entity) spy(entity, key, rule);
    });
  // A text asks for this plugin as it joins a tree, and its size may be read on the next line.
  const noticeTexts = (): void => {
    const use = engine.use.bind(engine);
    engine.use = (plugin) => {
      if (plugin === FontArrivals) meetAll(side.isEntered ? findGameCaller(MAX_DEPTH) : undefined);
      return use(plugin);
    };
  };
  noticeTexts();
  side.run(noticeTexts);
  meetAll();

  return () => {
    meetAll();
    eachEntity(engine, (entity) => {
      const isPart = entity.parent && places.has(entity.parent);
      if (!places.has(entity) || isPart || decorationOf(placementOf(entity))) return;
      const place = places.get(entity);
      const [what, why] = isText(entity)
        ? [`text "${entity.name || entity.text}"`, "a text's width differs between browsers"]
        : [`widget "${entity.name || entity.constructor.name}"`, "it follows one player's input"];
      warnings.say(
        `The ${what}${place ? `, added at ${place},` : ''} is shared, but ${why}. ` +
          'Put it in a HUD, or make it Decorative.',
        place ?? why,
      );
    });
  };
}
