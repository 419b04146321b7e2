import { likelyName } from './likely-name.js';

const NAMED_KEYS = `
  ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Delete Insert Home End
  PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
  CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu Backquote Minus Equal BracketLeft
  BracketRight Backslash Semicolon Quote Comma Period Slash NumpadAdd NumpadSubtract NumpadMultiply
  NumpadDivide NumpadDecimal NumpadEnter NumpadEqual NumpadComma IntlBackslash IntlRo IntlYen
  Fn Help Copy Cut Paste Undo Find Open Select Power Sleep Eject Convert NonConvert KanaMode`;
const NUMBERED_KEY = /^(Key[A-Z]|(Digit|Numpad|Lang)\d|F\d\d?)$/;
/** The codes of other devices are checked where they are bound. */
const OTHER_DEVICE = /^(Pad|Joystick|Touch|Mouse|Wheel)/;
// prettier-ignore
const NICKNAMES: Readonly<Record<string, string>> = {
  ' ': 'Space', spacebar: 'Space', esc: 'Escape', return: 'Enter', del: 'Delete',
  ctrl: 'ControlLeft', cmd: 'MetaLeft', '-': 'Minus', '=': 'Equal', '+': 'Equal', ',': 'Comma',
  '.': 'Period', '/': 'Slash', '[': 'BracketLeft', ']': 'BracketRight', '`': 'Backquote',
};

/**
 * The `KeyboardEvent.code` that was probably meant, if `code` is none. A game may press codes of
 * its own, such as 'Fire', so a name that is like no key's is left alone.
 */
export function likelyKey(code: string): string | undefined {
  const named = NAMED_KEYS.trim().split(/\s+/);
  if (named.includes(code) || NUMBERED_KEY.test(code) || OTHER_DEVICE.test(code)) return undefined;
  const typed = code.toLowerCase();
  const [, character] = /^(?:key|digit)?([a-z\d])$/.exec(typed) ?? [];
  if (character) return (/\d/.test(character) ? 'Digit' : 'Key') + character.toUpperCase();
  if (/^f\d\d?$/.test(typed)) return code.toUpperCase();
  if (Object.hasOwn(NICKNAMES, typed)) return NICKNAMES[typed];
  const longer = [`arrow${typed}`, `${typed}left`];
  return named.find((key) => longer.includes(key.toLowerCase())) ?? likelyName(code, named);
}
