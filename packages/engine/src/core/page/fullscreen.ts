import { containerOf } from './client-space.js';

/** True when the canvas, or anything around it, fills the screen. */
export function isFullscreen(canvas: Element | undefined): boolean {
  let element = canvas?.ownerDocument.fullscreenElement && (canvas as Element | undefined);
  while (element && !element.matches(':fullscreen')) element = containerOf(element);
  return !!element;
}

/** Returns false if the browser refuses, or if there is no canvas in a page. */
export async function setFullscreen(canvas: Element | undefined, on: boolean): Promise<boolean> {
  try {
    const container = containerOf(canvas!)!;
    const element = container === document.body ? document.documentElement : container;
    if (on !== isFullscreen(canvas))
      await (on ? element.requestFullscreen() : document.exitFullscreen());
    return true;
  } catch {
    return false;
  }
}
