const NO_TOUCH = 'Safari on a desktop sends no touches, so nothing reads them.';
const NO_RUMBLE = 'Rumble does nothing, as on a pad with no motors.';
const NO_CURSOR = 'A phone has no cursor.';
const PLAIN_SCROLLBARS = "The tools' panels have the browser's own scrollbars.";

/** What some browser lacks and the source may use all the same, with what happens there. */
export const OPTIONAL = {
  'api.CanvasRenderingContext2D.filter': 'Tested for, and needed only where pixels cannot be read.',
  'api.CanvasRenderingContext2D.imageSmoothingQuality': 'Firefox shrinks pictures in its own way.',
  'api.Gamepad.vibrationActuator': NO_RUMBLE,
  'api.GamepadHapticActuator.playEffect': NO_RUMBLE,
  'api.HTMLElement.focus.options_preventScroll_parameter':
    'Android may scroll what takes the focus into view.',
  'api.OffscreenCanvasRenderingContext2D.filter': 'Only read, to see whether a game has set one.',
  'api.Touch.clientX': NO_TOUCH,
  'api.Touch.clientY': NO_TOUCH,
  'api.Touch.identifier': NO_TOUCH,
  'api.TouchEvent.changedTouches': NO_TOUCH,
  'api.TouchEvent.targetTouches': NO_TOUCH,
  'api.TouchList.length': NO_TOUCH,
  'api.UIEvent.sourceCapabilities': 'A touch that the joystick takes sends no mouse events anyway.',
  'css.properties.-webkit-tap-highlight-color': 'There is no highlight to turn off.',
  'css.properties.cursor.crosshair': NO_CURSOR,
  'css.properties.cursor.default': NO_CURSOR,
  'css.properties.cursor.ew-resize': NO_CURSOR,
  'css.properties.cursor.pointer': NO_CURSOR,
  'css.properties.scrollbar-color': PLAIN_SCROLLBARS,
  'css.properties.scrollbar-width': PLAIN_SCROLLBARS,
  'css.properties.scrollbar-width.thin': PLAIN_SCROLLBARS,
  'css.properties.user-select': 'Safari takes `-webkit-user-select`, which stands beside it.',
  'css.properties.zoom': 'Only read. Where no page can set it, it counts as 1.',
};
