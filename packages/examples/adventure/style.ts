export const INK = '#171229';
export const CREAM = '#fff1d6';
export const GOLD = '#ffc65c';

/** Treasure Hunter's lettering: at 10 px, a dot is a pixel of the art. Japanese takes the system's. */
const font = (size: number): string => `${size}px "Ember Pixel", system-ui, sans-serif`;

export const FONTS = { body: font(10), name: font(10), heading: font(20), logo: font(30) };

/** The frame of the speech box and the minimap. */
export const FRAME = { fill: '#171229eb', stroke: '#8a6a9e', lineWidth: 1 };

/** The tags that color words, in every language. */
export const WORD_STYLES = {
  fire: { color: GOLD },
  place: { color: '#7fe3d4' },
  foe: { color: '#e79bff', shake: 0.4 },
  key: { color: '#a9e884' },
};

/** Menus. The lengths are halved by the UI's scale. */
export const THEME = {
  font: font(20),
  titleFont: font(20),
  textColor: CREAM,
  buttonColor: '#4d3670',
  panelColor: '#211a3a',
  borderColor: FRAME.stroke,
  cornerRadius: 0,
  focusColor: GOLD,
  backdropColor: '#0c091899',
  controlHeight: 48,
  gap: 8,
};
