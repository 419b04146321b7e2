// No browser can emulate a pad, so tests replace `navigator.getGamepads`.
import { onTestFinished, vi } from 'vitest';

/** A pad with the buttons of those numbers held, and its axes so. */
export function pad(held: number[] = [], axes = [0, 0, 0, 0]) {
  return {
    connected: true,
    mapping: 'standard',
    axes,
    buttons: Array.from({ length: 17 }, (_, index) => ({
      pressed: held.includes(index),
      value: held.includes(index) ? 1 : 0,
    })),
    vibrationActuator: { playEffect: vi.fn(async () => 'complete'), reset: vi.fn() },
  };
}

/** Sets the browser's list of pads for the rest of this test. */
export function plug(...pads: (object | null)[]) {
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  onTestFinished(() => void vi.unstubAllGlobals());
}
