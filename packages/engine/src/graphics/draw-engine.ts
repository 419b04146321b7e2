import type { Engine } from '../core/engine.js';
import { EMIT } from '../core/hidden.js';
import type { Renderer } from './renderer.js';

/** One picture, from back to front. */
export function drawEngine(engine: Engine, renderer: Renderer): void {
  renderer.hasDrawn = false;
  engine[EMIT]('beforedraw', undefined);
  const { view, scenes, touchControls } = engine;
  // Not the context's canvas, which a test's stand-in for a context often lacks.
  renderer.begin(engine.background, engine.canvas!);

  renderer.enterSpace(view, engine.camera);
  renderer.drawEntity(engine.stage);
  for (let i = 0; i < scenes.length; i++) {
    const { stage, scene } = scenes[i]!;
    renderer.drawEntity(stage);
    if (scene.draw) renderer.drawCustom(scene.draw, scene);
  }

  renderer.enterSpace(view);
  for (let i = 0; i < scenes.length; i++) {
    const { hud, scene } = scenes[i]!;
    if (scene.drawHud) renderer.drawCustom(scene.drawHud, scene);
    renderer.drawEntity(hud);
  }
  renderer.drawEntity(engine.hud);
  renderer.drawRaised();
  if (touchControls) renderer.drawCustom(touchControls.draw, touchControls);
  renderer.drawCustom(drawOverlays, engine);
  renderer.hasDrawn = true;
}

function drawOverlays(this: Engine, ctx: CanvasRenderingContext2D): void {
  this[EMIT]('afterdraw', ctx);
}
