import type { Engine } from '../engine.js';
import { listen } from '../support/listen.js';

/** The page's elements that need every key, and those that need only Space and Enter. */
const FIELDS = 'input,textarea,select,:read-write';
const BUTTONS = 'button,a[href],summary,video,audio,[role][tabindex]';
const SCROLL_KEYS = /^(Arrow|Space|Page|Home|End)/;

/** The canvas that each element of a game belongs to. Not its engine, which a canvas may outlive. */
export const keyOwners = new WeakMap<EventTarget, HTMLCanvasElement>();

export function listenToKeyboard(
  engine: Engine,
  canvas: HTMLCanvasElement,
  embedded: boolean | undefined,
): void {
  const { input, signal } = engine;
  const held = new Set<string>();
  // Windows sends AltGr as Control and then Alt, so Control waits for the next key or step.
  let isControlWaiting = false;
  const setKey = (code: string, down: boolean): void => {
    held[down ? 'add' : 'delete'](code);
    input.setKey(code, down, 'keyboard');
  };
  const settleControl = (): void => {
    if (isControlWaiting) setKey('ControlLeft', true);
    isControlWaiting = false;
  };
  const releaseAll = (): void => {
    settleControl();
    for (const code of held) setKey(code, false);
  };

  const isForGame = (event: KeyboardEvent): boolean => {
    if (!event.code || event.isComposing) return false;
    const owner = keyOwners.get(event.composedPath()[0]!);
    // Games that have the whole page share its keys, whichever has the focus.
    if (owner) return owner === canvas || !embedded;
    if (isIn(FIELDS, event)) return false;
    // The path stops short of a canvas in a closed shadow root.
    if (canvas.contains((canvas.getRootNode() as Document).activeElement)) return true;
    return !embedded && !(/Space|Enter/.test(event.code) && isIn(BUTTONS, event));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code } = event;
    if (!isForGame(event) || input.interceptKey?.(event)) return;
    if (SCROLL_KEYS.test(code) && !(event.ctrlKey || event.metaKey || event.altKey))
      event.preventDefault();
    if (event.key !== 'AltGraph') settleControl();
    isControlWaiting = code === 'ControlLeft';
    if (!isControlWaiting) setKey(code, true);
    // macOS sends a key-down when Caps Lock goes on, and the key-up only when it goes off.
    if (code === 'CapsLock') setKey(code, false);
  };

  const onKeyUp = ({ code, shiftKey }: KeyboardEvent): void => {
    settleControl();
    for (const other of held) {
      // With both Shift keys held, Windows reports only the second to go up.
      const isLastShift = /^Shift/.test(code) && /^Shift/.test(other) && !shiftKey;
      // macOS withholds the key-up of whatever was let go while Command was held.
      if (other === code || isLastShift || /^Meta/.test(code)) setKey(other, false);
    }
  };

  // A shortcut of the system can swallow a modifier's key-up, but each later event tells its state.
  const checkModifiers = (event: KeyboardEvent | MouseEvent): void => {
    if (!event.isTrusted) return;
    for (const code of held) {
      const name = /^(Alt|Control|Meta|Shift)/.exec(code)?.[0];
      if (!name || event.getModifierState(name) || event.getModifierState('AltGraph')) continue;
      if (name === 'Meta') releaseAll();
      else setKey(code, false);
    }
  };

  keyOwners.set(canvas, canvas);
  engine.on('beforestep', settleControl);
  listen(signal, window, 'keydown keyup mousemove', checkModifiers, true);
  // Capturing, so that no handler on the page can keep a key-up from the game.
  listen(signal, window, 'keydown', onKeyDown, true);
  listen(signal, window, 'keyup', onKeyUp, true);
  // After each of these, key-ups go elsewhere.
  listen(signal, window, 'blur pagehide', releaseAll);
  listen(
    signal,
    window,
    'contextmenu dragstart',
    (event) => event.defaultPrevented || releaseAll(),
  );
  listen(signal, window, 'focusin', (event) => isIn(FIELDS, event) && releaseAll());
  listen(signal, document, 'visibilitychange fullscreenchange', releaseAll);
  if (embedded) listen(signal, canvas, 'blur', releaseAll);
}

function isIn(selector: string, event: Event): boolean {
  return !!(event.composedPath()[0] as Partial<Element>).closest?.(selector);
}
