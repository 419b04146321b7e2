// The panel beside the game: a search field, the tree, and the selected entity's details.

import { Details } from './details.js';
import { element, ToolButton } from './dom.js';
import { Tree } from './tree.js';
import type { Workbench } from './workbench.js';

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

  constructor(bench: Workbench) {
    const search = this.#search;
    this.#tree = new Tree(bench);
    this.#details = new Details(bench);
    this.#pick = new ToolButton(
      'pick',
      () => ({
        label: 'Pick',
        icon: 'pick',
        hint: 'Pick from the picture',
        pressed: bench.isPicking,
      }),
      () => {
        bench.isPicking = !bench.isPicking;
        bench.refresh();
      },
    );
    search.value = bench.desk.search;
    search.addEventListener('input', () => {
      bench.desk.search = search.value;
      this.#tree.element.scrollTop = 0;
      bench.refresh();
    });
    search.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
      event.preventDefault();
      this.#tree.enter();
    });
    this.element = element(
      'section',
      { class: 'inspector', 'aria-label': 'Inspector' },
      element('div', { class: 'finder' }, search, this.#pick.element),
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
