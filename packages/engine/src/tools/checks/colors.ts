import { describe } from '../../core/support/check.js';
import { likelyName, suggest } from './likely-name.js';

/** The color names of CSS. Node has nothing to ask, and a browser would not tell the nearest. */
const NAMES = `
  aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
  brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
  darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen
  darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey
  darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite
  forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew
  hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue
  lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon
  lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime
  limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple
  mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue
  mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
  palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
  powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
  seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal
  thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen transparent
  currentcolor`;
const HEX = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;
const FUNCTION = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark)\(/;

/** What is wrong with a color, if anything, as the rest of a sentence about it. */
export function colorProblem(color: unknown): string | undefined {
  // Null is none, and a canvas takes a gradient or a pattern.
  if (typeof color === 'object' || color === undefined || color === '') return undefined;
  const problem = `is ${describe(color)}, which is not a CSS color.`;
  if (typeof color === 'number') return problem + suggest(toHex(color));
  const text = String(color).trim().toLowerCase();
  const names = NAMES.trim().split(/\s+/);
  if (text.includes('var(')) return `${problem} A canvas cannot read CSS variables.`;
  if (HEX.test(text) || names.includes(text)) return undefined;
  if (text.startsWith('#')) return `${problem} After # come 3, 4, 6 or 8 digits of 0-9 and a-f.`;
  const isWhole = FUNCTION.test(text) && !/nan|undefined/.test(text);
  if (globalThis.CSS?.supports?.('color', text) ?? isWhole) return undefined;
  const asHex = `#${text.replace(/^0x/, '')}`;
  return problem + suggest(HEX.test(asHex) ? asHex : likelyName(text, names));
}

function toHex(color: number): string | undefined {
  const hex = `#${color.toString(16).padStart(6, '0')}`;
  return HEX.test(hex) ? hex : undefined;
}
