import type { Engine, Entity } from '../../../core/index.js';
import { isJoystickTilted, resumeKey } from '../../../core/input/seams.js';
import { Behavior, type Intent } from '../behavior.js';
import { UIMenu } from '../components.js';
import type { UIEventQueue } from '../events.js';
import { boundsOf, lineage } from '../tree.js';
import { sendCommand } from './commands.js';
import type { Focus } from './focus.js';
import { findNeighbor } from './neighbor.js';
import { ScreenWatch } from './screen.js';

/** Seconds until a held direction repeats, and between its repeats. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.08;

const WASD: Readonly<Record<string, string>> = {
  KeyW: 'ArrowUp',
  KeyA: 'ArrowLeft',
  KeyS: 'ArrowDown',
  KeyD: 'ArrowRight',
};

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
  /** Further keys, each with the one that it stands for. */
  aliases: Readonly<Record<string, string>> = {};
  readonly #engine: Engine;
  readonly #events: UIEventQueue;
  readonly #focus: Focus;
  private readonly heldShifts = new Set<string>();
  /** The directions that a menu took from the game, and that are still held. */
  private readonly taken = new Set<string>();
  private readonly screen: ScreenWatch;
  private repeating: { code: string; meaning: string; wait: number } | undefined;

  constructor(engine: Engine, events: UIEventQueue, focus: Focus) {
    this.#engine = engine;
    this.#events = events;
    this.#focus = focus;
    this.screen = new ScreenWatch(engine, focus);
  }

  /** `meaning` is the key that it stands for. Returns whether a menu used it. */
  apply(code: string, down: boolean, meaning = this.#meaningOf(code)): boolean {
    const { input } = this.#engine;
    if (code.startsWith('Shift')) this.heldShifts[down ? 'add' : 'delete'](code);
    if (code === this.repeating?.code) this.repeating = undefined;
    // One pad's form of a press, such as Pad2Left, follows that for any pad.
    if (down && /^Pad\d/.test(code) && this.taken.has(code.replace(/\d+/, '')))
      this.taken.add(code);
    else this.taken.delete(code);
    // The on-screen stick holds the arrow keys too, but it steers the game and never a menu.
    const isFromStick = isJoystickTilted(input) && /^(Arrow|Key[WASD])/.test(code);
    if (!down || isFromStick || !this.use(code, meaning)) return false;
    input.consumeKey(code);
    if (!directionOf(meaning)) return true;
    this.repeating = { code, meaning, wait: REPEAT_DELAY };
    this.taken.add(code);
    this.screen.remember();
    return true;
  }

  /** A key that was held before it came here presses nothing, though it may steer the game. */
  ignoreRepeat(code: string): void {
    this.#engine.input.consumeKey(code);
    const intent = intentOf(code);
    if (intent !== 'activate' && intent !== 'back') resumeKey(this.#engine, code);
  }

  /** At the end of a step, asks for a `handOver` if one is due. Older recordings have none. */
  watchScreen(): void {
    if (!this.taken.size || (!this.screen.hasChanged && this.#focus.current)) return;
    this.screen.remember();
    sendCommand(this.#engine, { action: 'handOver' });
  }

  /** A held direction does not run on through the next menu. With no menu left, it is the game's. */
  handOver(): void {
    this.repeating = undefined;
    if (this.#focus.current || this.#focus.modal) return;
    for (const code of this.taken) resumeKey(this.#engine, code);
    this.taken.clear();
  }

  repeat(): void {
    const repeat = this.repeating;
    if (!repeat || (repeat.wait -= this.#engine.time.realDt) > 0) return;
    repeat.wait = REPEAT_INTERVAL;
    if (this.#focus.isCovered || !this.use(repeat.code, repeat.meaning)) this.repeating = undefined;
  }

  /** Returns whether the key did anything. */
  use(code: string, meaning = this.#meaningOf(code)): boolean {
    const focus = this.#focus;
    const { current, modal } = focus;
    const intent = intentOf(meaning);
    if (intent || code === 'Tab') focus.isDrawn = true;
    if (code === 'Tab') {
      const next = focus.nextStop(current, this.heldShifts.size > 0);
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

  /** WASD work only a menu that holds the keys. Beside any other, they may be steering the game. */
  #meaningOf(code: string): string {
    const { current, modal } = this.#focus;
    const isHeld = modal || lineage(current).some((entity) => entity.get(UIMenu)?.keepsFocus);
    return this.aliases[code] ?? (isHeld ? WASD[code] : undefined) ?? code;
  }

  /** Any other widget may lie over a game that is steered by the same keys. */
  #enterMenu(): boolean {
    const first = this.#focus.firstStopIn((entity) => entity.has(UIMenu));
    if (first) this.#focus.moveTo(first);
    return !!first;
  }
}
