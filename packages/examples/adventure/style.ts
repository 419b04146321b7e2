export const INK = '#171229';
export const CREAM = '#fff1d6';
export const GOLD = '#ffc65c';

const SANS = 'system-ui, sans-serif';
const SERIF = 'Georgia, "Noto Serif", serif';

export const FONTS = {
  body: `10px ${SANS}`,
  name: `bold 10px ${SERIF}`,
  heading: `bold 18px ${SERIF}`,
  logo: `bold 30px ${SERIF}`,
};

/** The frame of the speech box and the minimap. */
export const FRAME = { fill: '#171229eb', stroke: '#8a6a9e', lineWidth: 1, cornerRadius: 4 };

/** The tags that color words, in every language. */
export const WORD_STYLES = {
  fire: { color: GOLD, bold: true },
  place: { color: '#7fe3d4', bold: true },
  foe: { color: '#e79bff', bold: true, shake: 0.4 },
  key: { color: '#a9e884', bold: true },
};

/** Menus. The lengths are halved by the UI's scale. */
export const THEME = {
  font: `19px ${SANS}`,
  titleFont: `bold 28px ${SERIF}`,
  textColor: CREAM,
  buttonColor: '#4d3670',
  panelColor: '#211a3a',
  focusColor: GOLD,
  backdropColor: '#0c091899',
  controlHeight: 48,
  gap: 8,
};
