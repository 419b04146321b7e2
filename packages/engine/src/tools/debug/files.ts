// Gets recordings out of the page and into it.

import type { Recording } from '../../time/replay/index.js';

/** A replay needs a game that has not started, so the recording waits here while the page reloads. */
const WAITING_KEY = 'waggle-debug-recording';

export function download(page: Document, recording: Recording): void {
  const link = page.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(recording)]));
  link.download = `recording-${recording.steps}.json`;
  link.click();
  // Not at once: Safari reads it later.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** To be called inside a key or click event. `onChoose` is not called if the user cancels. */
export function chooseFile(page: Document, onChoose: (file: File) => void): void {
  const input = page.createElement('input');
  input.type = 'file';
  input.accept = '.json,application/json';
  input.addEventListener('change', () => input.files?.[0] && onChoose(input.files[0]));
  input.click();
}

export function reloadWith(recording: Recording): void {
  try {
    sessionStorage.setItem(WAITING_KEY, JSON.stringify(recording));
  } catch (cause) {
    const advice = 'Pass `onLoad` to enableDebug, or call replay() yourself.';
    throw new Error(`sessionStorage is blocked, or too small for this recording. ${advice}`, {
      cause,
    });
  }
  location.reload();
}

/** The recording that `reloadWith` left, once. */
export function takeWaitingRecording(): string | null {
  try {
    const text = sessionStorage.getItem(WAITING_KEY);
    sessionStorage.removeItem(WAITING_KEY);
    return text;
  } catch {
    // Storage is blocked, so nothing can have been left.
    return null;
  }
}
