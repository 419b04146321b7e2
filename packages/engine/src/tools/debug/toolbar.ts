/** Something that the overlay does, on a button and on the digit of its place in the list. */
export interface Command {
  label: string;
  run(): void;
  /** For a command that switches something on and off. */
  isOn?(): boolean;
}

/** Real buttons over the top of the canvas, which work while the game is held, and on a phone. */
export class Toolbar {
  readonly #canvas: HTMLCanvasElement;
  readonly #root: HTMLElement;
  readonly #status: HTMLElement;
  readonly #buttons: [HTMLElement, Command][];

  constructor(canvas: HTMLCanvasElement, commands: readonly Command[]) {
    const page = canvas.ownerDocument;
    const root = (this.#root = page.createElement('div'));
    this.#canvas = canvas;
    root.setAttribute('role', 'group');
    root.setAttribute('aria-label', 'Debug tools');
    root.style.cssText =
      'position:fixed;z-index:2147483647;display:flex;flex-wrap:wrap;gap:2px;' +
      'font:12px monospace;color:#fff;pointer-events:none';
    // The game would hear of it if the focus left one of its widgets.
    root.addEventListener('mousedown', (event) => event.preventDefault());

    this.#buttons = commands.map((command, index) => {
      const button = root.appendChild(page.createElement('button'));
      button.textContent = `${index + 1} ${command.label}`;
      button.tabIndex = -1;
      button.style.cssText =
        'all:unset;padding:7px 6px;cursor:pointer;pointer-events:auto;touch-action:manipulation';
      button.addEventListener('click', () => command.run());
      return [button, command];
    });
    this.#status = root.appendChild(page.createElement('div'));
    this.#status.setAttribute('role', 'status');
    this.#status.style.cssText = 'width:100%;overflow-wrap:anywhere;background:#000c';
  }

  /** In CSS pixels. */
  get height(): number {
    return this.#root.offsetHeight;
  }

  show(status: string): void {
    const root = this.#root;
    const { fullscreenElement, body } = this.#canvas.ownerDocument;
    // Nothing outside a fullscreen element is seen.
    const parent = fullscreenElement?.contains(body) === false ? fullscreenElement : body;
    if (root.parentNode !== parent) parent.append(root);
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    Object.assign(root.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
    for (const [button, command] of this.#buttons) {
      const isOn = command.isOn?.();
      button.style.background = isOn ? '#1565c0' : '#333e';
      if (isOn !== undefined) button.setAttribute('aria-pressed', String(isOn));
    }
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  hide(): void {
    this.#root.remove();
  }
}
