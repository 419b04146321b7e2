// The names under which pads appear in the input. Each is `Pad` and a part for any pad, or `Pad`,
// a number and the part for one pad: `PadSouth`, `Pad2South`.

/** The buttons, in the order of the Gamepad API's standard mapping. */
// prettier-ignore
export const BUTTONS: readonly string[] = [
  'South', 'East', 'West', 'North', 'LeftBumper', 'RightBumper', 'LeftTrigger', 'RightTrigger',
  'Select', 'Start', 'StickPress', 'RightStickPress', 'Up', 'Down', 'Left', 'Right', 'Home',
];

/** The sticks as keys: for each axis of the standard mapping, its negative end and its positive. */
// prettier-ignore
const STICK_ENDS: readonly string[] = [
  'StickLeft', 'StickRight', 'StickUp', 'StickDown',
  'RightStickLeft', 'RightStickRight', 'RightStickUp', 'RightStickDown',
];

/** The further axes of a pad with no standard mapping, by their place in its list. */
// prettier-ignore
export const EXTRA_AXES: readonly string[] = [
  'Axis2', 'Axis3', 'Axis4', 'Axis5', 'Axis6', 'Axis7', 'Axis8', 'Axis9',
];

/** All that counts as a key: the buttons, then both ends of each stick's axis and each extra one. */
export const KEYS: readonly string[] = /* @__PURE__ */ (() => [
  ...BUTTONS,
  ...STICK_ENDS,
  ...EXTRA_AXES.flatMap((axis) => [`${axis}Minus`, `${axis}Plus`]),
])();

/** The four axes of the standard mapping, then the extra ones, then the two triggers. */
// prettier-ignore
export const AXES: readonly string[] = /* @__PURE__ */ (() => [
  'StickX', 'StickY', 'RightStickX', 'RightStickY', ...EXTRA_AXES, 'LeftTrigger', 'RightTrigger',
])();

/** `PadSouth` for `Pad2South`. Any other code comes back as it is. */
export function forAnyPad(code: string): string {
  return code.replace(/^Pad\d+/, 'Pad');
}

/** `Pad2South` for `PadSouth` and 2. Any other code, or no pad, changes nothing. */
export function forPad(code: string, pad: number | undefined): string {
  return pad ? code.replace(/^Pad(?!\d)/, `Pad${pad}`) : code;
}

/** 2 for `Pad2South`, and undefined for a code that names no one pad. */
export function padOf(code = ''): number | undefined {
  return Number(/^Pad(\d+)/.exec(code)?.[1]) || undefined;
}
