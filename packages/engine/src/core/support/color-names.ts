/** The commonest of CSS's named colors, for where there may be no browser to ask. */
// prettier-ignore
export const COLOR_NAMES: Readonly<Record<string, string>> = {
  transparent: '#0000', black: '#000', white: '#fff', gray: '#808080', silver: '#c0c0c0',
  red: '#f00', orange: '#ffa500', gold: '#ffd700', yellow: '#ff0', lime: '#0f0', green: '#008000',
  cyan: '#0ff', blue: '#00f', purple: '#800080', magenta: '#f0f', pink: '#ffc0cb',
};
