import type { Theme } from 'waggle-engine';

/** From the art's palette, `tools/art/palette.txt`. */
export const COLORS = {
  outline: '#1b1425',
  night: '#15121f',
  stone: '#444563',
  paleStone: '#9ba5bb',
  wood: '#6e3d31',
  white: '#fff8e7',
  gold: '#ffd84a',
  red: '#d9433f',
  slime: '#6fd14f',
  paleSlime: '#c8f57f',
};

/** The pixel font is sharpest at multiples of 10. */
export function font(size: number): string {
  return `${size}px "Treasure Pixel", sans-serif`;
}

/** For text that lies straight on the dungeon. */
export const OUTLINED = {
  font: font(20),
  color: COLORS.white,
  outlineColor: COLORS.outline,
  outlineWidth: 2,
};

/** The looks of every menu. The height of its controls depends on the screen: see `layout.ts`. */
export const THEME: Partial<Theme> = {
  font: font(20),
  titleFont: font(40),
  textColor: COLORS.white,
  mutedColor: COLORS.paleStone,
  buttonColor: COLORS.wood,
  fieldColor: COLORS.night,
  borderColor: COLORS.stone,
  accentColor: COLORS.gold,
  focusColor: COLORS.gold,
  backdropColor: `${COLORS.night}b0`,
  cornerRadius: 0,
  touchHeight: 0,
  controlWidth: 200,
  gap: 10,
};

export function formatTime(seconds: number, decimals = 2): string {
  return `${seconds.toFixed(decimals)} s`;
}
