/**
 * When the engine's own plugins run, among the systems of one phase or the handlers of one event.
 * Lower runs first, a game's default is 0, and equal ones run in the order in which they were added.
 * Games have placed their own code around these numbers, so they must not change.
 */
export const PRIORITY = {
  // Before everything.
  /** A frame's timing includes every handler. */
  startTiming: -Infinity,
  /** A replay puts in the recorded input and page changes before anything reads them. */
  feedReplay: -Infinity,
  /** A recorder notes a page change before the game reacts to it. */
  recordPageChange: -Infinity,
  /** The canvas takes a replay's size before the game hears of it. */
  refitCanvas: -Infinity,
  /** The press that rebinds an action must not also work the menu. */
  captureBinding: -Infinity,
  /** A gamepad's press that the UI took is hidden under its other names too. */
  hideConsumedPresses: -Infinity,
  /** A hit stop gives `timeScale` back as soon as the clock has read it. */
  releaseClock: -Infinity,
  /** A viewport's camera notes where it starts the step before any system moves it. */
  beginCameras: -Infinity,
  /** It follows its target just after the engine's camera has. */
  moveCameras: -Infinity,

  // Around the game's own.
  /** The UI lays out and takes its input before the game's systems. */
  uiInput: -100,
  /** Gestures are made of the presses that the UI has left. */
  readGestures: -50,
  /** A fade covers the game, but not what plugins draw over it. */
  drawFade: -1,

  // After everything.
  /** Scenes change once all the game's systems have had their say. */
  changeScenes: Number.MAX_VALUE,
  /** A replay has the last word on the input, and checks the finished step. */
  settleReplay: Number.MAX_VALUE,
  /** The UI tidies up after all else, a new scene included. */
  uiLayout: Infinity,
  /** A recorder sees what everything else, even a replay, has left. */
  recordStep: Infinity,
  /** A hit stop takes `timeScale` just before the clock reads it. */
  holdClock: Infinity,
  lookForMistakes: Infinity,
  endTiming: Infinity,
  drawDebugOverlay: Infinity,
} as const;
