import { notState } from '../../core/state/index.js';
import type { Theme } from './theme.js';

const LENGTHS = ['cornerRadius', 'controlWidth', 'padding', 'gap'] as const;
const FONTS = ['font', 'titleFont'] as const;

/**
 * A live view of `theme`, with its lengths and the sizes of its fonts multiplied by `scale`, and its
 * controls grown to suit a finger.
 */
export function scaleTheme(
  theme: Theme,
  scale: number,
  screen: { touchScale: number },
): Readonly<Theme> {
  const scaled = notState(Object.create(theme) as Theme);
  for (const key of LENGTHS) Object.defineProperty(scaled, key, { get: () => theme[key] * scale });
  Object.defineProperty(scaled, 'controlHeight', {
    get() {
      const height = theme.controlHeight * scale;
      const finger = Math.ceil(theme.touchHeight * screen.touchScale);
      return Math.max(height, Math.min(finger, 2 * height));
    },
  });
  if (scale === 1) return scaled;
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
