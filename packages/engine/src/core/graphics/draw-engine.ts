import type { Engine } from '../engine.js';
import { LENS, PLACES } from '../hidden.js';
import type { Renderer } from './renderer.js';

/** One picture, from back to front. */
export function drawEngine(engine: Engine, renderer: Renderer): void {
  renderer.hasDrawn = false;
  renderer.pictures.drawings++;
  engine[PLACES].beforedraw?.call();
  const { view, touchControls } = engine;
  // Not the context's canvas, which a test's stand-in for a context often lacks.
  renderer.begin(engine.background, engine.canvas!);

  renderer.enterSpace(view, engine.camera);
  (engine.camera[LENS]?.drawMainView ?? drawWorld)(engine, renderer);

  renderer.enterSpace(view);
  drawHuds(engine, renderer);
  if (touchControls) renderer.drawCustom(touchControls.draw, touchControls);
  engine[PLACES].afterdraw?.call(renderer);
  renderer.surface.end?.();
  renderer.hasDrawn = true;
}

/** Every stage, in the renderer's present space. */
export function drawWorld({ stage, scenes }: Engine, renderer: Renderer): void {
  renderer.drawEntity(stage);
  for (let i = 0; i < scenes.length; i++) {
    const { stage, scene } = scenes[i]!;
    renderer.drawEntity(stage);
    if (scene.draw) renderer.drawCustom(scene.draw, scene);
  }
}

/** Every HUD in the same way, and then all that was raised. */
export function drawHuds(engine: Engine, renderer: Renderer): void {
  const { scenes } = engine;
  for (let i = 0; i < scenes.length; i++) {
    const { hud, scene } = scenes[i]!;
    if (scene.drawHud) renderer.drawCustom(scene.drawHud, scene);
    renderer.drawEntity(hud);
  }
  renderer.drawEntity(engine.hud);
  renderer.drawRaised();
}
