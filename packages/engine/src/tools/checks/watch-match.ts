// While developing, finds what makes the players of a match come to differ.

import type { Engine, Entity, Resource } from '../../core/index.js';
import { Decorative, notState } from '../../core/state/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { divertSaves } from '../../files/save/index.js';
import { Sessions, type Session } from '../../play/online/seams.js';
import { Language } from '../../text/seams.js';
import { findGameCaller } from '../../time/replay/seams.js';
import { isText } from './kinds.js';
import { nameDesyncs } from './name-desyncs.js';
import { Warnings } from './warnings.js';

const INPUT = ['isPressed', 'wasPressed', 'wasReleased', 'axis', 'pointer', 'pointers', 'wheel'];
const ACTIONS = ['isPressed', 'wasPressed', 'wasReleased', 'value', 'axis', 'vector'];
const CAMERA = ['x', 'y', 'zoom', 'width', 'height', 'toWorld', 'toView'];
/** A stack trace is slow. After this many of one member, only a sample of its uses is traced. */
const MAX_TRACES = 200;
const SAMPLE_INTERVAL = 97;

/** What must not be used now, and how many of the engine's own calls may lie between it and the game. */
interface Rule {
  applies(): boolean;
  depth: number;
  report(place: string): void;
}

const Watching: Resource<object> = {
  name: 'MatchWatch',
  create(engine) {
    const { begins, current } = engine.resource(Sessions);
    begins.add((session) => watch(engine, session));
    if (current) watch(engine, current);
    return notState({});
  },
};

/** From now on, warns of each line that mixes a match's shared and local state, and explains a desync. */
export function watchMatches(engine: Engine): void {
  engine.resource(Watching);
}

function watch(engine: Engine, session: Session): void {
  const { side, match, options, local } = session;
  const { signal } = local;
  const warnings = new Warnings();
  const inShared = (what: string, advice: string, depth = 0): Rule => ({
    // The set-up also builds the HUD.
    applies: () => side.isEntered && session.step > 0,
    depth,
    report: (place) =>
      warnings.say(
        `A shared step depends on ${what}, at ${place}, so the players' games may differ. ${advice}`,
      ),
  });
  const spyOn = (object: object, keys: readonly string[], rule: Rule): void => {
    for (const key of keys) onAbort(signal, spy(object, key, rule));
  };
  const useLocal = 'Move that to local code, which can tell the match by match.send.';
  const usePlayer = 'Read a player of the match instead.';

  for (const input of [engine.input, side.run(() => engine.input)]) {
    spyOn(input, INPUT, inShared('engine.input', usePlayer));
  }
  spyOn(options.actions, ACTIONS, inShared("this machine's actions", usePlayer));
  spyOn(engine.camera, CAMERA, inShared('the camera', useLocal));
  spyOn(
    engine.view,
    ['width', 'height', 'safeArea'],
    inShared("the view's size", 'Use a constant.', 1),
  );
  spyOn(engine, ['measureText'], inShared("a text's width", useLocal));
  spyOn(engine.resource(Language), ['current'], inShared('the language', useLocal, 1));
  spyOn(
    match,
    ['me', 'confirmedStep', 'rollbacks', 'roundTrip'],
    inShared('match.me or the like', useLocal),
  );
  spyOn(engine.random, ['float'], {
    applies: () => !side.isEntered,
    depth: 2,
    report: (place) =>
      warnings.say(
        `Local code uses engine.random, at ${place}. There it is not the match's, and the recording ` +
          'may not replay. Use a Random of your own.',
      ),
  });

  const save = inShared('a save', useLocal, 6);
  divertSaves(engine, (store, use) => {
    const place = use === 'load' && !signal.aborted && save.applies() && findGameCaller(save.depth);
    if (place) save.report(place);
    return store;
  });

  const findText = (entity: Entity): void => {
    if (entity.has(Decorative)) return;
    if (isText(entity)) {
      warnings.say(
        `The text "${entity.name || entity.text}" is shared, but a text's width differs between browsers. ` +
          'Put it in a HUD, or make it Decorative.',
        'text',
      );
    }
    entity.children.forEach(findText);
  };
  session.checks.add(() => engine.world.roots.forEach(findText));
  nameDesyncs(engine, session);
}

/** Watches the reads of one member. Returns a function that puts it back. */
function spy(object: object, key: string, rule: Rule): () => void {
  // A recorder keeps a getter on the view until the first read, which makes it a plain field again.
  const value: unknown = Reflect.get(object, key);
  const own = Object.getOwnPropertyDescriptor(object, key);
  const above: object = own ? { [key]: value } : Object.getPrototypeOf(object);
  const receiver = own ? above : object;
  let reads = 0;
  Object.defineProperty(object, key, {
    configurable: true,
    enumerable: !!own,
    get() {
      const isTraced = rule.applies() && (++reads <= MAX_TRACES || reads % SAMPLE_INTERVAL === 0);
      const place = isTraced && findGameCaller(rule.depth);
      if (place) rule.report(place);
      return Reflect.get(above, key, receiver);
    },
    set: (next) => Reflect.set(above, key, next, receiver),
  });
  return () => {
    if (own) Object.defineProperty(object, key, { ...own, value: Reflect.get(above, key) });
    else Reflect.deleteProperty(object, key);
  };
}
