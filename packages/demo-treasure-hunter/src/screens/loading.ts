import { Entity, RectangleShape, Text, loadAssets, type Engine } from 'waggle-engine';
import { MANIFEST, type GameAssets } from '../assets.js';
import { COLORS } from '../theme.js';

// Around the middle of the view.
const BAR = { x: -128, y: -6, width: 256, height: 12 };
const CAPTION = { x: -128, y: 20, wrapWidth: 256, align: 'center', color: COLORS.white } as const;

/** Told that a file has failed. It resolves to true to try again. */
export type AskToRetry = () => Promise<boolean>;

/**
 * Loads the game's files behind a progress bar. It draws by hand and runs no steps, so that a
 * replay does not depend on how long the files took.
 */
export async function loadWithBar(engine: Engine, retry?: AskToRetry): Promise<GameAssets> {
  const screen = engine.hud.add(new Entity({ name: 'loading' }));
  // In the browser's own font, since the game's is one of the files.
  screen.add(new Text('Loading…', CAPTION));
  screen.add(new RectangleShape({ ...BAR, fill: COLORS.stone }));
  const bar = screen.add(new RectangleShape({ ...BAR, name: 'loading bar', fill: COLORS.gold }));

  const onProgress = (fraction: number): void => {
    bar.width = BAR.width * fraction;
    screen.teleport(engine.width / 2, engine.height / 2);
    engine.render();
  };
  const assets = await loadAssets(MANIFEST, { onProgress, retry });
  screen.destroy();
  return assets;
}
