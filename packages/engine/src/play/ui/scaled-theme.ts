import type { Theme } from './theme.js';

const LENGTHS = ['cornerRadius', 'controlHeight', 'controlWidth', 'padding', 'gap'] as const;
const FONTS = ['font', 'titleFont'] as const;

/** A live view of `theme`, with its lengths and the sizes of its fonts multiplied by `scale`. */
export function scaleTheme(theme: Theme, scale: number): Readonly<Theme> {
  if (scale === 1) return theme;
  const scaled = Object.create(theme) as Theme;
  for (const key of LENGTHS) Object.defineProperty(scaled, key, { get: () => theme[key] * scale });
  for (const key of FONTS) {
    // Widgets read their font in every step, so the last answer is kept.
    let given: string | undefined;
    let font = '';
    const get = (): string => {
      if (theme[key] !== given) font = scaleFont((given = theme[key]), scale);
      return font;
    };
    Object.defineProperty(scaled, key, { get });
  }
  return scaled;
}

function scaleFont(font: string, scale: number): string {
  return font.replace(/[\d.]+(?=px)/, (size) => String(Math.round(+size * scale * 100) / 100));
}
