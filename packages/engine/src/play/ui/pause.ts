import { defineSystem, type Scene, type SceneScope } from '../../core/index.js';
import { check } from '../../core/support/check.js';
import type { Words } from '../../text/index.js';
import { ScenesPlugin } from '../../time/scenes/index.js';
import { Button } from './widgets/button.js';
import { Dialog } from './widgets/dialog.js';

/** The options of `addPause`. */
export interface PauseOptions {
  /** They pause, and resume. Default Escape and PadStart. */
  keys?: readonly string[];
  /** The menu's heading. Default 'Paused'. */
  title?: Words;
  /** The label of its first button. Default 'Resume'. */
  resume?: Words;
  /** In pixels. Default: what its content needs. */
  width?: number;
  /** Given each new menu, to add more to it. */
  onOpen?: (menu: Dialog) => void;
}

/**
 * Holds a scene under a pause menu at a key, and when the player leaves for another window. Returns
 * a function that does the same, for a button.
 */
export function addPause(scope: SceneScope, options: PauseOptions = {}): () => void {
  check(scope?.scene, 'The scope', "what a scene's `enter` is given", scope);
  const { keys = ['Escape', 'PadStart'], title = 'Paused', resume = 'Resume', width } = options;
  check(Array.isArray(keys), '`keys`', "a list such as ['KeyP']", keys);
  const { engine } = scope;
  const scenes = engine.use(ScenesPlugin);
  const wasPressed = (code: string): boolean => engine.input.wasPressed(code);

  function menuScene(): Scene {
    const menu = new Dialog(title, { width });
    menu.add(new Button(resume)).on('click', () => menu.close());
    menu.on('close', () => scenes.pop());
    return {
      enter({ hud }) {
        hud.add(menu);
        options.onOpen?.(menu);
      },
      update() {
        if (keys.some(wasPressed)) menu.close();
      },
    };
  }

  function pause(): void {
    // A covered scene still hears of a blur.
    if (!scenes.changing && scenes.current === scope) scenes.push(menuScene());
  }

  const watchKeys = defineSystem([], () => {
    if (keys.some(wasPressed)) pause();
  });
  scope.addSystem(watchKeys);
  scope.on('blur', pause);
  scope.on('hide', pause);
  return pause;
}
