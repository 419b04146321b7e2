// A web font can arrive at any moment, and changes the width of text. So its arrival is queued as
// input: text is laid out again inside a step, and a recording keeps which one.

import type { Entity, Plugin } from '../../core/index.js';
import { eachEntity, hook, rendererOf } from '../../core/seams.js';
import { OTHER_FONT } from '../../core/graphics/seams.js';

/** The key of a method that forgets what an entity has measured. */
export const FONT_ARRIVED = /* @__PURE__ */ Symbol('fontArrived');

type Measuring = Entity & { [FONT_ARRIVED]?(): void };

/** Calls that method on every entity that has it. */
export const FontArrivals: Plugin = {
  '#side': 'local',
  install(engine) {
    const { input, canvas, signal } = engine;
    const fonts = canvas?.ownerDocument?.fonts;
    if (fonts) {
      const report = (): void => {
        const surface = rendererOf(engine)?.surface;
        // WebGL measures on one context, and a game draws on another.
        surface?.measureText('a', OTHER_FONT);
        surface?.setFont(OTHER_FONT);
        surface?.forgetText?.();
        input.queue({ type: 'plugin', name: 'font', data: null });
      };
      // No event tells of a font that is added already loaded, and WebKit sends none at all.
      let { size, status } = fonts;
      const look = (): void => {
        if (size !== fonts.size || status !== fonts.status) report();
        ({ size, status } = fonts);
      };
      engine.on('beforestep', look);
      engine.on('beforedraw', look);
      fonts.addEventListener('loadingdone', report, { signal });
    }
    const layOut = (): void => {
      for (let i = 0; i < input.frame.length; i++) {
        const change = input.frame[i]!;
        if (change.type === 'plugin' && change.name === 'font')
          return eachEntity(engine, (entity: Measuring) => entity[FONT_ARRIVED]?.());
      }
    };
    hook(engine, 'remeasureText', layOut);
  },
};
