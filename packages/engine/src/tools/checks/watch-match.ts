// While developing, finds what makes the players of a match come to differ.

import type { Engine, Plugin, Resource } from '../../core/index.js';
import { SINGLETONS } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { divertSaves } from '../../files/save/index.js';
import { GamepadPlugin } from '../../play/controls/index.js';
import { GesturePlugin } from '../../play/gestures/index.js';
import { Sessions, type Session } from '../../play/online/seams.js';
import { Language } from '../../text/seams.js';
import { findGameCaller } from '../../time/replay/seams.js';
import { nameDesyncs } from './name-desyncs.js';
import { spy, type Rule } from './spy.js';
import { Warnings } from './warnings.js';
import { watchUi } from './watch-match-ui.js';

const INPUT = ['isPressed', 'wasPressed', 'wasReleased', 'axis', 'pointer', 'pointers', 'wheel'];
const ACTIONS = ['isPressed', 'wasPressed', 'wasReleased', 'value', 'axis', 'vector'];
const MATCH = ['me', 'confirmedStep', 'rollbacks', 'roundTrip', 'isConnected', 'desyncStep'];
const GESTURES = ['tap', 'doubleTap', 'longPress', 'swipe', 'pinch', 'pan', 'center'];
const CAMERA = ['x', 'y', 'zoom', 'rotation', 'bounds', 'width', 'height', 'toWorld', 'toView'];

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
  const { side, options, local } = session;
  const { signal } = local;
  const warnings = new Warnings();
  const inShared = (what: string, advice: string, depth = 0): Rule => ({
    applies: () => side.isEntered,
    depth,
    report: (place) =>
      warnings.say(
        `Shared code depends on ${what}, at ${place}, so the players' games may differ. ${advice} ` +
          'If it only changes the picture, wrap it in asDecoration(() => …).',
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
  spyOn(session, MATCH, inShared('match.me or the like', useLocal));
  spyOn(session, ['local'], inShared('match.local', 'Use the scope that setUp is given.'));
  whenInstalled(engine, GesturePlugin, (gestures) =>
    spyOn(gestures, GESTURES, inShared("this machine's gestures", useLocal)),
  );
  whenInstalled(engine, GamepadPlugin, (pads) =>
    spyOn(pads, ['isConnected'], inShared("this machine's pads", useLocal)),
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

  const noteState = nameDesyncs(engine, session);
  const findSharedUi = watchUi(engine, session, inShared("a text's width", useLocal, 1), warnings);
  session.onCheck = () => {
    findSharedUi();
    noteState();
  };
}

/** Gives `meet` what a local plugin offers, once the game has asked for that. It installs nothing. */
function whenInstalled<T>(engine: Engine, plugin: Plugin<T>, meet: (offer: T) => void): void {
  if (engine[SINGLETONS].has(plugin)) return meet(engine.use(plugin));
  // Shared code gets it through this `use` too, and the match's end puts the plain one back.
  const use = engine.use.bind(engine);
  engine.use = (asked) => {
    const isNew = asked === (plugin as unknown) && !engine[SINGLETONS].has(plugin);
    const offer = use(asked);
    if (isNew) meet(use(plugin));
    return offer;
  };
}
