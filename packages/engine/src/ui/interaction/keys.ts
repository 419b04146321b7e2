import type { Engine, Entity } from '../../core/index.js';
import { isJoystickTilted } from '../../core/seams.js';
import { Behavior, type Intent } from '../behavior.js';
import { UIMenu } from '../components.js';
import type { UIEventQueue } from '../events.js';
import { boundsOf, lineage } from '../tree.js';
import type { Focus } from './focus.js';
import { findNeighbor } from './neighbor.js';

/** Seconds until a held direction repeats, and between its repeats. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.08;

function intentOf(code: string): Intent | undefined {
  if (/^(Enter|NumpadEnter|Space|PadSouth)$/.test(code)) return 'activate';
  if (/^(Escape|PadEast)$/.test(code)) return 'back';
  return directionOf(code);
}

function directionOf(code: string): Intent | undefined {
  const [, direction] = /^(?:Arrow|Pad|PadStick)(Left|Right|Up|Down)$/.exec(code) ?? [];
  return direction?.toLowerCase() as Intent | undefined;
}

/** Works the focused entity by keyboard and gamepad, and keeps the keys it uses from the game. */
export class Keys {
  readonly #engine: Engine;
  readonly #events: UIEventQueue;
  readonly #focus: Focus;
  readonly #heldShifts = new Set<string>();
  #repeat: { code: string; wait: number } | undefined;

  constructor(engine: Engine, events: UIEventQueue, focus: Focus) {
    this.#engine = engine;
    this.#events = events;
    this.#focus = focus;
  }

  apply(code: string, down: boolean): void {
    const { input } = this.#engine;
    if (code.startsWith('Shift')) this.#heldShifts[down ? 'add' : 'delete'](code);
    if (code === this.#repeat?.code) this.#repeat = undefined;
    // The on-screen stick holds the arrow keys too, but it steers the game and never a menu.
    const isFromStick = isJoystickTilted(input) && /^(Arrow|Key[WASD])/.test(code);
    if (!down || isFromStick || !this.use(code)) return;
    input.consumeKey(code);
    if (directionOf(code)) this.#repeat = { code, wait: REPEAT_DELAY };
  }

  repeat(): void {
    const repeat = this.#repeat;
    if (!repeat || (repeat.wait -= this.#engine.time.realDt) > 0) return;
    repeat.wait = REPEAT_INTERVAL;
    if (!this.use(repeat.code)) this.#repeat = undefined;
  }

  /** Returns whether the key did anything. */
  use(code: string): boolean {
    const focus = this.#focus;
    const { current, modal } = focus;
    const intent = intentOf(code);
    if (intent || code === 'Tab') focus.isDrawn = true;
    if (code === 'Tab') {
      const next = focus.nextStop(current, this.#heldShifts.size > 0);
      focus.moveTo(next);
      return !!(current ?? next);
    }
    const chain = lineage(current ?? modal);
    if (chain.some((entity) => entity.get(Behavior)?.useKey?.(intent, code))) return true;
    if (!intent || intent === 'back') return false;
    if (!chain.length) return intent !== 'activate' && this.#enterMenu();

    const from = current === modal ? null : current;
    if (intent === 'activate') {
      if (from) this.click(from);
      return true;
    }
    const stops = focus.tabOrder();
    const next = from ? findNeighbor(from, intent, stops) : stops[0];
    if (next) focus.moveTo(next);
    return !!(next ?? modal);
  }

  /** A click that no pointer made. */
  click(entity: Entity): void {
    const { x, y, width, height } = boundsOf(entity);
    this.#events.bubble([entity], 'click', {
      pointerId: -1,
      pointerKind: null,
      x: x + width / 2,
      y: y + height / 2,
    });
  }

  /** Any other widget may lie over a game that is steered by the same keys. */
  #enterMenu(): boolean {
    if (!this.#engine.world.query(UIMenu).size) return false;
    const first = this.#focus.tabOrder().find((stop) => lineage(stop).some((at) => at.has(UIMenu)));
    if (first) this.#focus.moveTo(first);
    return !!first;
  }
}
