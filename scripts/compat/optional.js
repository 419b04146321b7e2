const NO_TOUCH = 'Safari on a desktop has no touches.';
const NO_GESTURES = 'Other browsers send a pinch on a trackpad as a wheel event.';
const ONLY_READ = 'It is only read, and where no page can set it there is nothing to undo.';
const NO_RUMBLE = 'Rumble does nothing, as on a pad with no motors.';
const NO_CURSOR = 'A phone has no cursor.';
const PLAIN_SCROLLBARS = "The tools' panels have the browser's own scrollbars.";

/** What some browser lacks and the source may use all the same, with what happens there. */
export const OPTIONAL = {
  'api.CanvasRenderingContext2D.filter': 'Tested for, and needed only where pixels cannot be read.',
  'api.CanvasRenderingContext2D.imageSmoothingQuality': 'Firefox shrinks pictures in its own way.',
  'api.Element.contextmenu_event': 'There is no menu to prevent.',
  'api.Element.gesturechange_event': NO_GESTURES,
  'api.Element.gesturestart_event': NO_GESTURES,
  'api.Element.touchcancel_event': NO_TOUCH,
  'api.Element.touchend_event': NO_TOUCH,
  'api.Element.touchmove_event': NO_TOUCH,
  'api.Element.touchstart_event': NO_TOUCH,
  'api.Element.wheel_event': 'A phone has no wheel.',
  'api.Gamepad.vibrationActuator': NO_RUMBLE,
  'api.GamepadHapticActuator.reset': NO_RUMBLE,
  'api.GamepadHapticActuator.playEffect': NO_RUMBLE,
  'api.HTMLCanvasElement.contextrestored_event': 'Safari never says that a 2D context was lost.',
  'api.HTMLElement.focus.options_preventScroll_parameter':
    'Android may scroll what takes the focus into view.',
  'api.Navigator.share': 'Wicklings then copies its link.',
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
  'css.properties.object-view-box': ONLY_READ,
  'css.properties.scrollbar-color': PLAIN_SCROLLBARS,
  'css.properties.scrollbar-width': PLAIN_SCROLLBARS,
  'css.properties.scrollbar-width.thin': PLAIN_SCROLLBARS,
  'css.properties.user-select': 'Safari takes `-webkit-user-select`, which stands beside it.',
  'css.properties.zoom': ONLY_READ,
};
