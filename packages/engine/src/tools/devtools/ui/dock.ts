// The tools' place in the page: a shadow root beside the body, which is made smaller to leave room.

import { element, ToolButton } from './dom.js';
import { PictureOverlay } from './picture-overlay.js';
import { Inspector } from './inspector.js';
import { Notice } from './notice.js';
import { STYLES } from './styles.js';
import { Timeline } from './timeline.js';
import type { DockModel } from './dock-model.js';

/** Milliseconds between refreshes while nothing asks for one. */
const REFRESH_INTERVAL = 100;

export class Dock {
  readonly #model: DockModel;
  readonly #host = document.createElement('waggle-devtools');
  readonly #root = this.#host.attachShadow({ mode: 'open' });
  readonly #frame = element('div', { class: 'dock' });
  readonly #pageStyle = new CSSStyleSheet();
  readonly #overlay: PictureOverlay;
  readonly #timeline: Timeline;
  readonly #inspector: Inspector;
  readonly #notice: Notice;
  readonly #show: ToolButton;
  readonly #signal: AbortSignal;
  #layout = '';
  #isRefreshDue = false;

  constructor(model: DockModel, signal: AbortSignal) {
    this.#model = model;
    this.#signal = signal;
    this.#overlay = new PictureOverlay(model, signal);
    this.#timeline = new Timeline(model);
    this.#inspector = new Inspector(model);
    this.#notice = new Notice(model);
    this.#show = new ToolButton(
      'show',
      () => ({ label: 'Timeline', icon: 'show', hidden: model.visible }),
      () => (model.visible = true),
    );

    const style = new CSSStyleSheet();
    style.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [style];
    const parts = [this.#overlay, this.#timeline, this.#notice, this.#inspector, this.#show];
    this.#frame.append(...parts.map((part) => part.element));
    this.#root.append(this.#frame);
    document.documentElement.append(this.#host);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#pageStyle];

    const hasNews = (): boolean => model.visible || model.session.mode === 'seeking';
    const timer = setInterval(() => hasNews() && this.refresh(), REFRESH_INTERVAL);
    addEventListener('resize', () => this.refresh(), { signal });
    this.#frame.addEventListener('keydown', (event) => this.#takeFieldsKey(event));
    this.#acceptDrops();
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#host.remove();
      const others = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#pageStyle);
      document.adoptedStyleSheets = others;
    });

    this.#update();
    // Now, so that the game sets itself up at the size that it will keep.
    dispatchEvent(new Event('resize'));
    this.#root.getElementById(model.settings.focus ?? '')?.focus();
  }

  get focusedId(): string | undefined {
    return this.#root.activeElement?.id;
  }

  /** Many calls in one task cost one update. */
  refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    queueMicrotask(() => {
      this.#isRefreshDue = false;
      if (!this.#signal.aborted) this.#update();
    });
  }

  afterDraw(): void {
    if (this.#model.visible && this.#model.session.mode !== 'seeking') this.#overlay.afterDraw();
  }

  /** Returns true for a key that is the tools' own, which the game must not see. */
  takeKey(event: KeyboardEvent): boolean {
    const action = event.ctrlKey || event.metaKey ? undefined : this.#findShortcut(event);
    if (!action) return event.composedPath().includes(this.#host);
    event.preventDefault();
    if (!event.repeat || /Period|Comma/.test(event.code)) action();
    this.refresh();
    return true;
  }

  /** The engine leaves the keys of a field alone, so they do not come through `takeKey`. */
  #takeFieldsKey(event: KeyboardEvent): void {
    if (!(event.target instanceof HTMLInputElement) || event.isComposing) return;
    if (event.key === 'Escape') this.#model.engine.canvas!.focus({ preventScroll: true });
    this.takeKey(event);
  }

  #findShortcut({ code, altKey }: KeyboardEvent): (() => unknown) | undefined {
    const model = this.#model;
    const { session } = model;
    if (code === model.key && !altKey) return () => (model.visible = !model.visible);
    if (code === 'F4' && !altKey) return () => model.startAfresh();
    if (!model.visible) return undefined;
    if (code === 'Escape' && model.isPicking) return () => (model.isPicking = false);
    const withAlt: Record<string, () => unknown> = {
      KeyP: () => this.#timeline.togglePlay(),
      Comma: () => session.stepBy(-1),
      Period: () => session.stepBy(1),
      KeyZ: () => model.undo(),
      KeyI: () => {
        model.settings.inspector = true;
        this.#update();
        this.#inspector.focus();
      },
    };
    return altKey ? withAlt[code] : undefined;
  }

  #update(): void {
    const { visible, settings, selection } = this.#model;
    this.#timeline.element.hidden = !visible;
    this.#inspector.element.hidden = !(visible && settings.inspector);
    this.#makeRoom();
    this.#show.refresh();
    this.#notice.refresh();
    if (visible) {
      selection.refresh(() => this.refresh());
      this.#timeline.refresh();
      if (settings.inspector && this.#model.session.mode !== 'seeking') this.#inspector.refresh();
    }
    this.#overlay.refresh(this.#timeline.draggedTo);
  }

  /** A body that will be transformed is what its fixed children are placed in, so they shrink too. */
  #makeRoom(): void {
    const { visible, settings } = this.#model;
    const layout = [visible, settings.inspector, innerWidth, innerHeight].join();
    if (layout === this.#layout) return;
    this.#layout = layout;
    const { offsetLeft, offsetWidth, offsetHeight } = this.#inspector.element;
    const right = offsetLeft ? offsetWidth : 0;
    const bottom = this.#timeline.element.offsetHeight + (offsetLeft ? 0 : offsetHeight);
    const room = `
      html { overflow: hidden !important }
      body {
        position: fixed !important; inset: 0 ${right}px ${bottom}px 0 !important; margin: 0 !important;
        width: auto !important; height: auto !important; min-height: 0 !important;
        overflow: auto; will-change: transform;
      }`;
    this.#pageStyle.replaceSync(visible ? room : '');
  }

  #acceptDrops(): void {
    const options = { signal: this.#signal };
    const { classList } = this.#frame;
    // A game that takes drops of its own has had its say by the time that they reach the window.
    const isOurs = (event: DragEvent): boolean =>
      !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');
    const onDrag = (event: DragEvent): void => {
      const isTaken = event.type !== 'dragleave' && isOurs(event);
      classList.toggle('dropping', isTaken && event.type === 'dragover');
      if (!isTaken) return;
      event.preventDefault();
      const file = event.type === 'drop' && event.dataTransfer!.files[0];
      if (file) this.#model.openRecording(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, options);
    }
  }
}
