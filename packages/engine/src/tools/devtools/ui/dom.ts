// Small helpers for building the dock.

type Attributes = Record<string, string>;

/** Paths to stroke, on a grid of 16. */
const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  back: 'M4 4v8M12 4v8L6.5 8z',
  forward: 'M12 4v8M4 4v8l5.5-4z',
  watch: 'M1.5 8Q8 .5 14.5 8 8 15.5 1.5 8zM8 6.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3',
  slow: 'M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11M8 5v3l2 1.5',
  boxes: 'M2.5 2.5h7v7h-7zM6.5 6.5h7v7h-7z',
  stats: 'M3 13V9M6.3 13V4M9.7 13V7M13 13V3',
  save: 'M8 2.5v7M5 7l3 3 3-3M3 13h10',
  open: 'M2 12.5v-9h4L7.5 5H14v7.5z',
  afresh: 'M3 8a5 5 0 105-5Q5 3 3.2 5.5M3 2.5v3h3',
  undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 010 7H6',
  more: 'M3 7.5v1M8 7.5v1M13 7.5v1',
  inspector: 'M2 3h12v10H2zM10 3v10',
  pick: 'M8 4a4 4 0 100 8 4 4 0 000-8M8 1.5V6M8 10v4.5M1.5 8H6M10 8h4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  hide: 'M3.5 6L8 10.5 12.5 6',
  show: 'M3.5 10L8 5.5 12.5 10',
};

export type IconName = keyof typeof ICONS;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Writing even the same text would make the browser lay it out, and a screen reader say it again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(node: Element, name: string, value: string | number | boolean): void {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

export interface ButtonLook {
  label: string;
  icon?: IconName;
  /** The tooltip. Default: the label. */
  hint?: string;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  disabled?: boolean;
  hidden?: boolean;
}

/** A button that asks how it should look each time that it is refreshed. */
export class ToolButton {
  readonly element: HTMLButtonElement;
  readonly #look: () => ButtonLook;
  readonly #label = element('span');
  readonly #path = document.createElementNS('http://www.w3.org/2000/svg', 'path');

  constructor(id: string, look: () => ButtonLook, run: () => void) {
    const icon = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
    icon.setAttribute('viewBox', '0 0 16 16');
    icon.append(this.#path);
    this.#look = look;
    this.element = element('button', { id, type: 'button' }, icon, this.#label);
    this.element.addEventListener('click', () => look().disabled || run());
    // A click leaves the keyboard with the game.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  refresh(): void {
    const { label, icon, hint = label, pressed, disabled = false, hidden = false } = this.#look();
    const button = this.element;
    setText(this.#label, label);
    setAttribute(this.#path, 'd', icon ? ICONS[icon] : '');
    setAttribute(button, 'class', icon ? 'icon' : 'plain');
    setAttribute(button, 'aria-label', label);
    setAttribute(button, 'title', hint);
    // Not `disabled`, which would lose the focus.
    setAttribute(button, 'aria-disabled', disabled);
    if (pressed !== undefined) setAttribute(button, 'aria-pressed', pressed);
    if (button.hidden !== hidden) button.hidden = hidden;
  }
}
