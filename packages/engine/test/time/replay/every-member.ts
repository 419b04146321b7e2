// A game with one of everything, which reads every member that it can reach in each of its steps.
// A browser test hands these functions to the page as text, so they use nothing from outside.

import type * as waggle from 'waggle-engine';

type Api = typeof waggle;
type Members = Record<string, unknown>;

/** One of each class that takes plain arguments, each plugin, and the engine's own parts. */
export function oneOfEverything(api: Api, engine: waggle.Engine) {
  const picture = { width: 8, height: 8 } as ImageBitmap;
  const joystick = engine.enableJoystick({ show: 'touch' });
  const things: Members = {
    engine,
    joystick,
    shownAtFirst: joystick.visible,
    TouchStick: joystick.attach(new api.TouchStick(engine, { side: 'right', floating: true })),
    TouchButton: joystick.attach(new api.TouchButton({ keys: ['KeyX'] })),
    Strings: new api.Strings(engine, 'en', { en: { hi: 'Hi' }, fr: { hi: 'Salut' } }),
    Actions: new api.Actions(engine, { jump: ['Space'] }),
    SaveSlot: new api.SaveSlot('every', { engine, version: 1, defaults: {} }),
    Dropdown: new api.Dropdown('Pick', { options: ['Wide WWW', 'ill'] }),
    AnimatedSprite: new api.AnimatedSprite({ idle: { frames: [api.createFrame(picture)] } }),
  };
  for (const name of Object.keys(api).sort()) {
    const value = api[name as keyof Api] as never;
    if (name.endsWith('Plugin')) things[name] = engine.use(value);
    else if (/^class\b/.test(String(value)) && !/Error$|^(Engine|Joystick|Tester)$/.test(name)) {
      for (const first of [undefined, 'Wide WWW', picture, [picture], engine]) {
        try {
          things[name] ??= Reflect.construct(value, [first]);
        } catch {
          // It takes something else.
        }
      }
    }
  }
  for (const [name, thing] of Object.entries(things)) {
    if (!(thing instanceof api.Entity)) continue;
    thing.visible = false;
    engine.hud.add(thing).name = name;
  }
  return things;
}

/** Returns the list that gets each step's reading: by path, whatever is not an object. */
export function readEveryMember(api: Api, engine: waggle.Engine, publicNames: string[]) {
  const things = oneOfEverything(api, engine);
  const names = new Set(publicNames);
  const readings: Members[] = [];
  engine.addSystem(
    api.defineSystem([], () => {
      const reading: Members = {};
      const queue = Object.entries<unknown>({
        ...things,
        'isFullscreen()': api.isFullscreen(engine),
        'usesWebgl()': api.usesWebgl(engine),
        'keyLabel()': api.keyLabel(engine, 'AltLeft'),
        'measureText()': engine.measureText('Wide WWW', '16px sans-serif'),
        'clientMatrix()': engine.view.clientMatrix().e,
      });
      const seen = new Set<unknown>();
      for (const [path, value] of queue) {
        const tag = Object.prototype.toString.call(value);
        if (tag !== '[object Object]' && !Array.isArray(value)) {
          reading[path] = Object(value) === value ? tag : String(value);
        } else if (!seen.has(value)) {
          seen.add(value);
          for (const key of Array.isArray(value) ? Object.keys(value) : names) {
            if (key in (value as Members)) queue.push([`${path}.${key}`, (value as Members)[key]]);
          }
        }
      }
      readings.push(reading);
    }),
  );
  return readings;
}
