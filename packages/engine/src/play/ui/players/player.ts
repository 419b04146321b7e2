import { Entity, type Engine } from '../../../core/index.js';
import { check } from '../../../core/support/check.js';
import { unknownName } from '../../../core/support/nearest-names.js';
import { GamepadPlugin, type Actions } from '../../controls/index.js';
import { checkPadNumber, forAnyPad, forPad, isCode } from '../../controls/seams.js';
import { Focusable, UIMenu } from '../components.js';
import { Focus } from '../interaction/focus.js';
import { Keys } from '../interaction/keys.js';
import { Seat } from '../interaction/seat.js';
import { UIPlugin } from '../plugin.js';
import { routeKey } from './route-key.js';

/** What a player can do in a menu. */
export type MenuCommand = 'up' | 'down' | 'left' | 'right' | 'activate' | 'back';

/** The options of a {@link UIPlayer}. Give at least one of `keys`, `pad` and `actions`. */
export interface UIPlayerOptions<Action extends string = string> {
  /** The codes of the player's keys: `{ up: ['KeyW'], activate: ['KeyF'] }`. */
  keys?: Partial<Record<MenuCommand, readonly string[]>>;
  /** The number, from 1, of the player's gamepad. */
  pad?: number;
  /** The player's actions, as they are bound at the time. Those named as a command work the menu. */
  actions?: Actions<Action, string>;
  /** The actions that go by other names: `{ activate: 'jump' }`. */
  actionNames?: Partial<Record<MenuCommand, NoInfer<Action>>>;
  /** A CSS color for the player's focus ring. Default: the theme's `accentColor`. */
  color?: string;
}

/** The key that each command stands for. */
const USUAL_KEYS: Readonly<Record<MenuCommand, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  activate: 'Enter',
  back: 'Escape',
};
const COMMANDS = /* @__PURE__ */ Object.keys(USUAL_KEYS) as MenuCommand[];

/** Gives a menu to one player, who has a focus of their own in it, and works it by their own keys. */
export class UIPlayer<Action extends string = string> {
  /** The entity whose widgets are the player's. */
  readonly menu: Entity;
  readonly #focus: Focus;

  constructor(engine: Engine, menu: Entity, options: UIPlayerOptions<Action>) {
    check(engine?.use, 'The engine', 'an Engine', engine);
    check(menu instanceof Entity && !menu.has(Seat), 'The menu', 'an Entity with no player', menu);
    checkOptions(options);
    if (options.pad) engine.use(GamepadPlugin);
    const { events, interaction } = engine.use(UIPlugin);
    const focus = new Focus(engine, events, { menu, main: interaction.focus });
    const keys = new Keys(engine, events, focus);
    this.menu = menu;
    this.#focus = focus;
    if (!menu.has(UIMenu)) menu.set(UIMenu);
    menu.set(Seat, {
      focus,
      keys,
      color: options.color,
      meaningOf: (code) => meaningOf(code, options),
    });
    interaction.routeKey = (code, down) => routeKey(engine, interaction, code, down);
  }

  /** The entity that has the player's focus. */
  get focused(): Entity | null {
    return this.#focus.current;
  }

  /** Moves the player's focus, or with null ends it. A widget's own `focus()` does the same. */
  focus(entity: Entity | null): void {
    const isValid = entity === null || (entity?.has?.(Focusable) && this.menu.contains(entity));
    check(isValid, 'The entity', "Focusable and in the player's menu, or null", entity);
    this.#focus.update();
    this.#focus.moveTo(entity);
  }

  /** Gives the menu and the keys back to the first player. Destroying the menu frees the keys too. */
  leave(): void {
    if (this.menu.get(Seat)?.focus !== this.#focus) return;
    this.#focus.moveTo(null);
    this.menu.unset(Seat);
  }
}

/** The usual key that one of the player's stands for. Undefined if it is not theirs. */
function meaningOf<Action extends string>(
  code: string,
  { keys, pad, actions, actionNames }: UIPlayerOptions<Action>,
): string | undefined {
  const bindings: Partial<Record<string, string[]>> | undefined = actions?.bindings;
  const ownPad = pad ?? actions?.pad;
  const command = COMMANDS.find(
    (command) =>
      keys?.[command]?.some((key) => forPad(key, pad) === code) ||
      bindings?.[actionNames?.[command] ?? command]?.some((key) => forPad(key, ownPad) === code),
  );
  if (command) return USUAL_KEYS[command];
  const anyPad = forAnyPad(code);
  return anyPad !== code && forPad(anyPad, ownPad) === code ? anyPad : undefined;
}

function checkOptions<Action extends string>(options: UIPlayerOptions<Action>): void {
  const { keys, pad, actions, actionNames } = options ?? {};
  const hasControls = keys || actions || pad !== undefined;
  check(hasControls, "A player's options", 'an object with keys, pad or actions', options);
  if (pad !== undefined) checkPadNumber(pad);
  if (actions) check(actions.bindings, 'actions', 'an instance of Actions', actions);
  for (const command of Object.keys({ ...keys, ...actionNames }))
    if (!Object.hasOwn(USUAL_KEYS, command)) throw unknownName('menu command', command, COMMANDS);
  for (const [command, codes] of Object.entries(keys ?? {})) {
    const areCodes = Array.isArray(codes) && codes.every(isCode);
    check(areCodes, `keys.${command}`, "a list such as ['KeyW']", codes);
  }
  const known = Object.keys(actions?.bindings ?? {});
  for (const name of Object.values(actionNames ?? {}))
    if (!known.includes(name)) throw unknownName('action', name, known);
}
