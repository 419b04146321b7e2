import type { Engine, Plugin } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { listen } from '../../core/support/listen.js';
import { onAbort } from '../../core/support/on-abort.js';
import { notState } from '../../core/state/index.js';
import { Reruns } from '../../core/state/seams.js';
import type { Device } from './device.js';
import { Mixer } from './mixer.js';

/** `const audio = engine.use(AudioPlugin)`. A headless engine takes every call, in silence. */
export const AudioPlugin: Plugin<Mixer> = {
  '#side': 'local',
  install(engine) {
    const mixer = notState(new Mixer(engine));
    onAbort(engine.signal, () => mixer.channels.destroy());
    if (engine.canvas) followPage(mixer.channels.device, engine);
    return mixer;
  },
};

function followPage(device: Device, engine: Engine): void {
  hook(engine, 'gesture', () => device.wake());
  // The gesture may have been elsewhere, such as on the page's own Play button.
  const stopWatching = hook(engine, 'beforestep', () => {
    if (!device.output && !navigator.userActivation?.hasBeenActive) return;
    stopWatching();
    if (!device.output) device.resume();
  });
  // That gesture is of no use to WebKit after a few seconds, so a later one anywhere must do. Not
  // before the first step, up to which the game may still call `playInto`.
  const wakeIfBegun = (): unknown => (device.output || engine.time.step) && device.wake();
  listen(
    engine.signal,
    window,
    'pointerdown mousedown pointerup touchend click',
    wakeIfBegun,
    true,
  );
  const reruns = engine.resource(Reruns);
  // Not the engine's 'hide' event: during a replay, that tells of the recorded tab.
  const followTab = (): void =>
    device.setHidden(reruns.isMuted || document.hidden || document.visibilityState === 'hidden');
  listen(engine.signal, document, 'visibilitychange', followTab);
  reruns.mutedChanged.add(followTab, { signal: engine.signal });
  followTab();
}
