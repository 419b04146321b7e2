// The entity tree. Only the rows that are in sight exist as elements, so its size hardly matters.

import type { Entity } from '../../../core/index.js';
import { eachEntity } from '../../../core/seams.js';
import { clamp } from '../../../core/geometry/index.js';
import { classOf, labelOf } from '../words.js';
import { element, setAttribute, setText } from './dom.js';
import { ROW_HEIGHT } from './styles.js';
import type { DockModel } from './dock-model.js';

/** CSS pixels for each level. */
const INDENT = 12;

export class Tree {
  readonly element: HTMLElement;
  /** It lies outside the tree, which may hold only rows. */
  readonly noMatch = element(
    'p',
    { class: 'no-match', role: 'status' },
    'No entity has that in its name or class.',
  );
  readonly #model: DockModel;
  readonly #list = element('div');
  /** What has been opened or closed by hand. Otherwise only the roots are open. */
  readonly #opened = new WeakMap<Entity, boolean>();
  /** An entity for each row, in sight or not. */
  #rows: Entity[] = [];
  #firstShown = 0;
  #revealed: Entity | undefined;

  constructor(model: DockModel) {
    const attributes = { id: 'tree', class: 'tree', role: 'tree', tabindex: '0' };
    this.#model = model;
    this.element = element('div', { ...attributes, 'aria-label': 'Entities' }, this.#list);
    this.element.addEventListener('scroll', () => this.#showRows());
    this.element.addEventListener('keydown', (event) => this.#takeKey(event));
    this.#list.addEventListener('click', ({ target }) => {
      const row = (target as Element).closest('.row');
      const entity = row && this.#rows[this.#firstShown + [...this.#list.children].indexOf(row)];
      if (!entity) return;
      if ((target as Element).matches('i')) this.#open(entity, !this.#isOpen(entity));
      else model.select(entity);
    });
  }

  /** Takes the focus, at the first row. */
  enter(): void {
    this.element.focus();
    if (this.#rows[0]) this.#model.select(this.#rows[0]);
  }

  refresh(): void {
    const { entity } = this.#model.selection;
    const isNew = entity !== this.#revealed;
    for (let above = isNew && entity?.parent; above; above = above.parent) {
      this.#opened.set(above, true);
    }
    this.#rows = this.#query ? this.#listMatches() : this.#listOpen();
    this.#list.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    if (isNew && entity) this.#scrollTo(this.#rows.indexOf(entity));
    this.#revealed = entity;
    this.noMatch.hidden = this.#rows.length > 0;
    this.#showRows();
  }

  get #query(): string {
    return this.#model.settings.search.trim().toLowerCase();
  }

  #listOpen(): Entity[] {
    const rows: Entity[] = [];
    const visit = (entity: Entity): void => {
      rows.push(entity);
      if (entity.children.length && this.#isOpen(entity)) entity.children.forEach(visit);
    };
    this.#model.engine.world.roots.forEach(visit);
    return rows;
  }

  #listMatches(): Entity[] {
    const query = this.#query;
    const rows: Entity[] = [];
    const holds = (text: string): boolean => String(text).toLowerCase().includes(query);
    eachEntity(this.#model.engine, (entity) => {
      if (holds(entity.name) || holds(entity.constructor.name)) rows.push(entity);
    });
    return rows;
  }

  #isOpen(entity: Entity): boolean {
    return this.#opened.get(entity) ?? !entity.parent;
  }

  #open(entity: Entity, isOpen: boolean): void {
    this.#opened.set(entity, isOpen);
    this.refresh();
  }

  #scrollTo(index: number): void {
    const { scrollTop, clientHeight } = this.element;
    const top = index * ROW_HEIGHT;
    if (index >= 0)
      this.element.scrollTop = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
  }

  #showRows(): void {
    const { scrollTop, clientHeight } = this.element;
    const list = this.#list;
    const first = (this.#firstShown = Math.floor(scrollTop / ROW_HEIGHT));
    const shown = this.#rows.slice(first, first + Math.ceil(clientHeight / ROW_HEIGHT) + 1);
    while (list.childElementCount > shown.length) list.lastChild!.remove();
    while (list.childElementCount < shown.length) {
      const parts = [element('i'), element('span'), element('small')];
      list.append(element('div', { class: 'row', role: 'treeitem' }, ...parts));
    }
    shown.forEach((entity, i) => this.#fillRow(list.children[i] as HTMLElement, entity, first + i));
    const selected = shown.indexOf(this.#model.selection.entity!);
    setAttribute(
      this.element,
      'aria-activedescendant',
      selected < 0 ? '' : `row-${first + selected}`,
    );
  }

  #fillRow(row: HTMLElement, entity: Entity, index: number): void {
    const isFlat = !!this.#query;
    const count = entity.children.length;
    let level = 0;
    for (let above = entity.parent; above && !isFlat; above = above.parent) level++;
    row.style.top = `${index * ROW_HEIGHT}px`;
    row.style.paddingLeft = `${level * INDENT}px`;
    row.classList.toggle('unseen', !entity.visible);
    setAttribute(row, 'id', `row-${index}`);
    setAttribute(row, 'aria-level', level + 1);
    setAttribute(row, 'aria-selected', entity === this.#model.selection.entity);
    if (count && !isFlat) setAttribute(row, 'aria-expanded', this.#isOpen(entity));
    else row.removeAttribute('aria-expanded');

    const place = isFlat && entity.parent && `in ${labelOf(entity.parent)}`;
    const notes = [entity.name && classOf(entity), place || (count && `(${count})`)];
    setText(row.children[1]!, labelOf(entity));
    setText(row.children[2]!, notes.filter(Boolean).join(' '));
  }

  #takeKey(event: KeyboardEvent): void {
    const model = this.#model;
    const rows = this.#rows;
    const { entity } = model.selection;
    const index = rows.indexOf(entity!);
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const isBranch = !!entity?.children.length && !this.#query;
    const goTo = (row: number): void => model.select(rows[clamp(row, 0, rows.length - 1)]);
    const actions: Record<string, () => void> = {
      ArrowUp: () => goTo(index - 1),
      ArrowDown: () => goTo(index + 1),
      PageUp: () => goTo(index - page),
      PageDown: () => goTo(index + page),
      Home: () => goTo(0),
      End: () => goTo(rows.length),
      ArrowRight: () =>
        isBranch && (this.#isOpen(entity) ? goTo(index + 1) : this.#open(entity, true)),
      ArrowLeft: () => {
        if (isBranch && this.#isOpen(entity)) this.#open(entity, false);
        else if (entity?.parent && !this.#query) model.select(entity.parent);
      },
      Escape: () => model.select(undefined),
    };
    if (!rows.length || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]!();
  }
}
