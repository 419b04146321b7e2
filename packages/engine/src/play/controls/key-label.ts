import { askOutside, type Engine } from '../../core/index.js';
import { installed } from '../../core/seams.js';
import { check } from '../../core/support/check.js';
import { GamepadPlugin } from './gamepads.js';
import { KeyboardLayout } from './keyboard-layout.js';
import { BUTTONS } from './pad-codes.js';

/** As on a keyboard of the United States, where the code itself would not do. */
// prettier-ignore
const LABELS: Readonly<Record<string, string>> = {
  Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\',
  Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: '\\', IntlYen: '¥',
  Escape: 'Esc', ContextMenu: 'Menu',
  NumpadAdd: 'Numpad +', NumpadSubtract: 'Numpad -', NumpadMultiply: 'Numpad *',
  NumpadDivide: 'Numpad /', NumpadDecimal: 'Numpad .',
  MouseLeft: 'Left Click', MouseMiddle: 'Middle Click', MouseRight: 'Right Click',
};

/** Each maker's names for the first twelve of `BUTTONS`. */
const XBOX = 'A B X Y LB RB LT RT View Menu LS RS';
const PLAYSTATION = 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3';
const NINTENDO = 'B A Y X L R ZL ZR - + LS RS';

/**
 * What the player sees on the key or button of that code: 'Z' for 'KeyW' on a French keyboard,
 * 'Cross' for 'PadSouth' on a PlayStation's pad. A recording keeps its answers.
 */
export function keyLabel(engine: Engine, code: string): string {
  check(engine?.resource, 'The engine', 'an Engine', engine);
  check(typeof code === 'string', 'The key', "a code such as 'KeyW'", code);
  const [, pad, part] = /^Pad(\d*)([A-Z].*)/.exec(code) ?? [];
  return askOutside(engine, 'keyLabel', code, () =>
    part ? labelOnPad(engine, Number(pad) || undefined, part) : labelOnKey(engine, code),
  );
}

function labelOnKey(engine: Engine, code: string): string {
  // A French keyboard writes its digits with Shift, but players know those keys by them.
  const layout = engine.resource(KeyboardLayout);
  const sign = code.startsWith('Digit') ? '' : layout.get(code)?.trim();
  if (sign) return capitalOf(sign, layout);
  if (Object.hasOwn(LABELS, code)) return LABELS[code]!;

  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (!modifier) return spaceOut(code.replace(/^(Key|Digit|Arrow|Touch)(?=[A-Z\d])/, ''));
  const isApple = !!engine.canvas && /Mac|iPhone|iPad/.test(navigator.userAgent);
  const names: Record<string, string> = {
    Control: 'Ctrl',
    Alt: isApple ? 'Option' : 'Alt',
    Meta: isApple ? 'Command' : 'Win',
  };
  return `${side} ${names[modifier] ?? modifier}`;
}

/** A letter with no capital of its very own, such as ß, ς or µ, is shown as it is written. */
function capitalOf(sign: string, layout: ReadonlyMap<string, string>): string {
  // Where there is a dotless ı, the capital of i keeps its dot.
  const locale = [...layout.values()].includes('ı') ? 'tr' : 'en';
  const capital = sign.toLocaleUpperCase(locale);
  // Georgian has capitals, but not on its keys.
  return capital.toLocaleLowerCase(locale) === sign && !/\p{sc=Geor}/u.test(sign) ? capital : sign;
}

function labelOnPad(engine: Engine, number: number | undefined, part: string): string {
  const pad = installed(engine, GamepadPlugin)?.deviceOf(number);
  const button = BUTTONS.indexOf(part);
  if (button < 0) return spaceOut(part).replace(' Plus', '+').replace(' Minus', '-');
  if (pad?.mapping === '') return `Button ${button + 1}`;
  const names = namesOn(pad?.id ?? '').split(' ');
  return names[button] ?? (part === 'Home' ? part : `D-pad ${part}`);
}

/** Chromium and Firefox put the maker's USB number in a pad's id, and Safari only a name. */
function namesOn(id: string): string {
  if (/054c|dualshock|dualsense|playstation/i.test(id)) return PLAYSTATION;
  return /057e|nintendo|joy-con/i.test(id) ? NINTENDO : XBOX;
}

/** 'Page Up' for 'PageUp', and 'Numpad 1' for 'Numpad1'. */
function spaceOut(name: string): string {
  return name.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/(\d)([A-Z])/g, '$1 $2');
}
