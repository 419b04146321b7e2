// The panel beside the game: a search field, the tree, and the selected entity's details.

import { Details } from './details.js';
import { element, ToolButton } from './dom.js';
import { Tree } from './tree.js';
import type { DockModel } from './dock-model.js';

export class Inspector {
  readonly element: HTMLElement;
  readonly #search = element('input', {
    id: 'search',
    type: 'search',
    placeholder: 'Search entities',
    'aria-label': 'Search entities',
    autocomplete: 'off',
  });
  readonly #pick: ToolButton;
  readonly #tree: Tree;
  readonly #details: Details;

  constructor(model: DockModel) {
    const search = this.#search;
    this.#tree = new Tree(model);
    this.#details = new Details(model);
    this.#pick = new ToolButton(
      'pick',
      () => ({
        label: 'Pick',
        icon: 'pick',
        hint: 'Pick from the picture',
        pressed: model.isPicking,
      }),
      () => {
        model.isPicking = !model.isPicking;
        model.refresh();
      },
    );
    search.value = model.settings.search;
    search.addEventListener('input', () => {
      model.settings.search = search.value;
      this.#tree.element.scrollTop = 0;
      model.refresh();
    });
    search.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
      event.preventDefault();
      this.#tree.enter();
    });
    this.element = element(
      'section',
      { class: 'inspector', 'aria-label': 'Inspector' },
      element('div', { class: 'finder' }, search, this.#pick.element, this.#tree.noMatch),
      this.#tree.element,
      this.#details.element,
    );
  }

  focus(): void {
    this.#search.focus();
    this.#search.select();
  }

  refresh(): void {
    this.#pick.refresh();
    this.#tree.refresh();
    this.#details.refresh();
  }
}
