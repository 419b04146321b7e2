import { visibleArea } from '../../../drawing/offscreen/index.js';
import type { Renderer } from '../../../core/graphics/index.js';
import type { Words } from '../../../text/index.js';
import { Counterpart, nameOf, writeAttribute, writeRole } from '../../../text/seams.js';
import { Modal } from '../behavior.js';
import { Focusable, UIRect } from '../components.js';
import { boundsOf } from '../tree.js';
import { ARRANGE, INSET, IS_FIXED, PLUGIN } from './hidden.js';
import { Label } from './label.js';
import { Panel, type PanelOptions } from './panel.js';
import { behave, emit, themeOf } from './widget.js';

/** The options of a {@link Dialog}. */
export interface DialogOptions extends PanelOptions, Partial<Pick<Dialog, 'dismissible'>> {
  /** Text below the title. */
  message?: Words;
  /** Of the title and the message. Default 'start'. */
  textAlign?: Label['align'];
  /** For `findEntityByName` and for debugging. Default: the title. */
  name?: string;
  /** Default: with no `y` either, the middle of the view. */
  x?: number;
  /** Default: with no `x` either, the middle of the view. */
  y?: number;
  /** True draws it above the HUD, outside any clip. Default true. */
  raised?: boolean;
}

/** The width at which a dialog's text wraps, in control widths, if the view has the room. */
const TEXT_WIDTH = 1.75;

/**
 * A panel in the middle of the view, above everything. While it is visible it takes all pointers
 * and keeps the focus, which afterwards goes back to where it was.
 *
 * Events: `close`, `focus`, `blur`.
 */
export class Dialog extends Panel {
  /** True lets Escape and a gamepad's east button close it. Default true. */
  dismissible: boolean;
  readonly #title: Label;
  readonly #message: Label;
  readonly #backdrop = { x: 0, y: 0, width: 0, height: 0 };

  constructor(title: Words, options: DialogOptions = {}) {
    const { textAlign: align = 'start' } = options;
    const heading = new Label(title, { heading: true, align });
    const message = new Label(options.message ?? '', { align });
    super({ ...options, children: [heading, message, ...(options.children ?? [])] });
    this.#title = heading;
    this.#message = message;
    this.name ||= nameOf(title);
    this.dismissible = options.dismissible ?? true;
    this.raised = options.raised ?? true;
    this.set(Modal).set(Focusable, { tabIndex: -1 });
    if (options.x === undefined && options.y === undefined) this.set(UIRect);
    this.set(Counterpart, {
      isGroup: true,
      describe: (element) => {
        writeRole(element, 'dialog', this.title || this.name);
        writeAttribute(element, 'aria-modal', true);
      },
      description: () => this.message,
    });
    behave(this, {
      useKey: (intent) => {
        if (intent === 'back' && this.dismissible) this.close();
        return intent === 'back';
      },
    });
    this[ARRANGE]();
  }

  /** The heading at its top. */
  get title(): string {
    return this.#title.text;
  }
  set title(title: Words) {
    this.#title.text = title;
  }

  /** Default ''. */
  get message(): string {
    return this.#message.text;
  }
  set message(message: Words) {
    this.#message.text = message;
  }

  /** A dialog is open from when it is added, unless it was made with `visible: false`. */
  open(): void {
    if (this.visible) return;
    this.visible = true;
    // In front of any dialog that is open already.
    this.parent?.add(this);
  }

  /** Hides it, and emits 'close'. It can be opened again. */
  close(): void {
    if (!this.visible) return;
    this.visible = false;
    emit(this, 'close', {});
  }

  override paint(renderer: Renderer): void {
    const backdrop = visibleArea(renderer, this.#backdrop);
    // In a player's own menu, it leaves the others' in the light.
    const menu = this[PLUGIN]?.interaction.focus.ownerOf(this).menu;
    if (menu === this) return super.paint(renderer);
    if (menu) {
      const { x, y } = boundsOf(this, menu);
      Object.assign(backdrop, { x: -x, y: -y, width: menu.width, height: menu.height });
    }
    renderer.fillRect(themeOf(this).backdropColor, backdrop);
    super.paint(renderer);
  }

  /** @internal */
  protected override [ARRANGE](): boolean {
    const theme = themeOf(this);
    const inset = this[INSET];
    const title = this.#title;
    const message = this.#message;
    const viewRoom = (this.engine?.view.safeArea.width ?? Infinity) - theme.padding * 2;
    const outer = this[IS_FIXED].width
      ? this.width
      : Math.min(viewRoom, theme.controlWidth * TEXT_WIDTH);
    const textWidth = Math.max(0, outer - inset * 2);
    const rewrapped = textWidth !== title.maxWidth;
    title.maxWidth = message.maxWidth = textWidth;
    title.visible = title['#text'] !== '';
    message.visible = message['#text'] !== '';
    return super[ARRANGE]() || rewrapped;
  }
}
