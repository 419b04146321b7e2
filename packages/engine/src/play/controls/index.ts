export { Actions, type ActionsOptions, type RebindOptions } from './actions.js';
export { isFullscreen, onFullscreenChange, setFullscreen } from './fullscreen.js';
export { GamepadPlugin, type Gamepads, type RumbleOptions } from './gamepads.js';
export { keyLabel } from './key-label.js';
export { TouchButton, type TouchButtonOptions } from './touch-button.js';
export { TouchStick, type TouchStickOptions } from './touch-stick.js';
