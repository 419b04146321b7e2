import { bitmapLetters, nineSlice, type Theme } from 'waggle-engine';
import type { Assets } from './assets.js';

export const INK = '#1b1230';
export const WAX = '#fff4dc';
export const GOLD = '#ffe066';
export const RED = '#ff5a6e';
export const MUTED = '#b9aed6';
/** Of each player's flame. */
export const SEAT_COLORS = ['#ffb347', '#6fdcf5'];

export function createTheme({ atlas, font }: Assets): Partial<Theme> {
  return {
    letters: bitmapLetters(font),
    font: `${font.lineHeight}px monospace`,
    titleFont: `${font.lineHeight * 2}px monospace`,
    buttonArt: nineSlice({ image: atlas.frame('button'), border: 4 }),
    panelArt: nineSlice({ image: atlas.frame('panel'), border: 5 }),
    pictures: { coin: atlas.frame('coin') },
    styles: { gold: { color: GOLD }, muted: { color: MUTED } },
    textColor: WAX,
    accentColor: GOLD,
    focusColor: GOLD,
    fieldColor: INK,
    borderColor: '#c98a4a',
    backdropColor: '#0d081aa0',
    cornerRadius: 0,
    controlHeight: 20,
    touchHeight: 36,
    controlWidth: 130,
    padding: 8,
    gap: 4,
  };
}
