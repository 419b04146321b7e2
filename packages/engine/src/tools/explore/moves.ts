// A run is a list of moves. They say what the player's hands do and nothing about the game's state,
// so any of them can be left out or shortened, and the rest still played.

import { findEntityByName, type Engine, type Entity, type Random } from '../../core/index.js';
import { installed } from '../../core/seams.js';
import { lerp, type Point } from '../../core/geometry/index.js';
import type { PointerChange } from '../../core/input/index.js';
import { centerOf } from '../testing/seams.js';
import { Interactable, TextInput, UIPlugin } from '../../play/ui/index.js';

const TEXTS = ['Ada', ' ', '0', '-1', 'W'.repeat(40), '<b>&"', '日本語', '🐝🐝'];
/** Apart from the ids of any real pointer. */
const POINTER_IDS = { mouse: 2001, touch: 2002 };

export interface Move {
  readonly steps: number;
  /** Held throughout. A key that the next move holds too stays down. */
  readonly keys: readonly string[];
  readonly press?: Press;
  /** Typed in the first step. */
  readonly text?: string;
}

/** A pointer that is down throughout. */
interface Press {
  readonly kind: keyof typeof POINTER_IDS;
  /** The widget to press, wherever it then is. If there is none of that name, `from` is used. */
  readonly name?: string;
  readonly from: Point;
  /** Where a drag ends. */
  readonly to?: Point;
}

/** Queues a move's input, and yields before each of its steps. */
export function* perform(engine: Engine, move: Move, before: Move | undefined): Generator<void> {
  const { input } = engine;
  for (const code of before?.keys ?? []) input.setKey(code, move.keys.includes(code), 'explore');
  for (const code of move.keys) input.setKey(code, true, 'explore');
  if (move.text) installed(engine, UIPlugin)?.type(move.text);
  if (!move.press) {
    for (let step = 0; step < move.steps; step++) yield;
    return;
  }

  const { kind, name, to } = move.press;
  const widget = name && findEntityByName(engine.world, name);
  const from = widget ? centerOf(widget) : move.press.from;
  const point = (action: PointerChange['action'], { x, y }: Point): void =>
    input.queue({ type: 'pointer', action, id: POINTER_IDS[kind], kind, x, y, button: 0 });
  point('down', from);
  for (let step = 1; step <= move.steps; step++) {
    yield;
    const share = step / move.steps;
    if (to) point('move', { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
  }
  point('up', to ?? from);
}

/**
 * Makes up moves without end, looking at the game for what can be pressed. Each run has habits of
 * its own: some bugs need one key left alone for long, which evenly random play never does.
 */
export function* improvise(
  engine: Engine,
  allKeys: readonly string[],
  luck: Random,
): Generator<Move> {
  const chance = (probability: number): boolean => luck.float() < probability;
  const favorites = allKeys.flatMap((code) => Array<string>(luck.pick([1, 1, 8, 8])).fill(code));
  const pointing = allKeys.length ? luck.pick([0.05, 0.2, 0.5]) : 0.9;
  const longestHold = luck.pick([20, 60, 180]);
  const holdsPresses = longestHold > 20;
  const kind = luck.pick(['mouse', 'touch'] as const);
  const anywhere = (): Point => ({
    x: luck.integer(0, Math.floor(engine.width)),
    y: luck.integer(0, Math.floor(engine.height)),
  });

  let keys: string[] = [];
  for (;;) {
    keys = keys.filter(() => chance(0.5));
    if (favorites.length && chance(0.8)) keys = [...new Set([...keys, luck.pick(favorites)])];
    const steps = chance(0.4) ? luck.integer(1, 8) : luck.integer(8, longestHold);
    const widgets = findWidgets(engine);
    if (installed(engine, UIPlugin)?.focused instanceof TextInput && chance(0.5)) {
      yield { steps: luck.integer(1, 8), keys: [], text: luck.pick(TEXTS) };
    } else if (chance(widgets.length > 1 ? Math.max(pointing, 0.4) : pointing)) {
      const pickTarget = (probability: number): Pick<Press, 'name' | 'from'> => {
        if (!widgets.length || !chance(probability)) return { from: anywhere() };
        const widget = luck.pick(widgets);
        const isUnique = findEntityByName(engine.world, widget.name) === widget;
        return { name: isUnique ? widget.name : undefined, from: centerOf(widget) };
      };
      const to = chance(0.4) ? pickTarget(0.3).from : undefined;
      // A press that stays put may last, as a long press does.
      yield {
        steps: Math.min(steps, to || !holdsPresses ? 20 : 120),
        keys,
        press: { kind, ...pickTarget(0.8), to },
      };
    } else yield { steps, keys };
  }
}

/** What a pointer can reach now. */
function findWidgets(engine: Engine): Entity[] {
  const ui = installed(engine, UIPlugin);
  if (!ui) return [];
  const { rows } = engine.world.query(Interactable);
  return rows.map(([entity]) => entity).filter((entity) => ui.hitTest(centerOf(entity)) === entity);
}
