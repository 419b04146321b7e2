// All that the game needs from the page around its canvas.

import type { Engine } from 'waggle-engine';
import type { Device } from './device.js';

/** Shows the message in `index.html`, and waits for its Retry button. */
export async function askToRetry(): Promise<boolean> {
  const notice = document.querySelector<HTMLElement>('#load-failed')!;
  const button = notice.querySelector('button')!;
  notice.hidden = false;
  // In a frame, the focus may belong to the page around it.
  if (document.hasFocus()) button.focus();
  await new Promise((resolve) => (button.onclick = resolve));
  notice.hidden = true;
  return true;
}

/** Tells the game about the device, now and whenever that changes. A recording keeps messages. */
export function reportDevice(engine: Engine): void {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const report = (): void => {
    const pixelSize = engine.canvas!.clientWidth / engine.width || 1;
    engine.send('device', { pixelSize, reducesMotion: reducedMotion.matches } satisfies Device);
  };
  report();
  reducedMotion.addEventListener('change', report);
  engine.on('resize', report);
}
