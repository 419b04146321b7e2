// The selected entity: why it is not drawn, and its values, which can be edited.

import type { Entity } from '../../../core/index.js';
import { sectionsOf, type Fact, type Section } from '../facts.js';
import { whyNotDrawn, type Absence } from '../why-not-drawn.js';
import { classOf, describeEntity, labelOf, summarize } from '../words.js';
import { element, setAttribute, setText, ToolButton } from './dom.js';
import type { DockModel } from './dock-model.js';

export class Details {
  readonly element: HTMLElement;
  readonly #model: DockModel;
  readonly #name = element('span');
  readonly #class = element('small');
  readonly #heading = element('h2', {}, this.#name, this.#class);
  readonly #verdict = element('span');
  readonly #note: HTMLElement;
  readonly #goToCause: ToolButton;
  readonly #sections = element('div');
  /** The titles of the sections that have been closed. */
  readonly #closed = new Set<string>();
  #entity: Entity | undefined;
  #absence: Absence | undefined;
  /** By section, so that one can come or go while a field of another is being typed in. */
  #built = new Map<string, { element: HTMLElement; fields: HTMLElement[] }>();

  constructor(model: DockModel) {
    this.#model = model;
    this.#goToCause = new ToolButton(
      'cause',
      () => ({
        label: 'Select it',
        hidden: (this.#absence?.cause ?? this.#entity) === this.#entity,
      }),
      () => model.select(this.#absence!.cause),
    );
    this.#note = element('p', {}, this.#verdict, this.#goToCause.element);
    this.element = element('div', { class: 'details' }, this.#heading, this.#note, this.#sections);
  }

  refresh(): void {
    const { entity } = this.#model.selection;
    if (entity !== this.#entity) this.#built.clear();
    this.#entity = entity;
    this.#absence = entity && whyNotDrawn(entity);
    this.#heading.hidden = !entity;
    setText(this.#name, entity ? labelOf(entity) : '');
    setText(this.#class, entity?.name ? classOf(entity) : '');
    setText(this.#verdict, this.#judge());
    this.#note.classList.toggle('absence', !!this.#absence);
    this.#goToCause.refresh();
    this.#showSections(entity ? sectionsOf(entity) : []);
  }

  #judge(): string {
    if (!this.#entity) return 'Select an entity to see its values and its trail.';
    if (!this.#absence) return 'Nothing keeps it from being drawn.';
    const { cause, reason } = this.#absence;
    return `Not drawn: ${cause === this.#entity ? 'it' : `its ancestor ${describeEntity(cause)}`} ${reason}.`;
  }

  #showSections(sections: Section[]): void {
    const before = this.#built;
    this.#built = new Map();
    for (const section of sections) {
      const shape = section.facts.map(({ label, value, address }) => [
        label,
        address && typeof value,
      ]);
      let key = JSON.stringify([section.title, shape]);
      // Two tasks may look alike.
      while (this.#built.has(key)) key += '+';
      const built = before.get(key) ?? this.#build(section);
      this.#built.set(key, built);
      section.facts.forEach((fact, i) => showValue(built.fields[i]!, fact.value));
    }

    const parent = this.#sections;
    const wanted = [...this.#built.values()].map((built) => built.element);
    for (const child of [...parent.children])
      if (!wanted.includes(child as HTMLElement)) child.remove();
    wanted.forEach(
      (child, i) =>
        parent.children[i] === child || parent.insertBefore(child, parent.children[i] ?? null),
    );
  }

  #build({ title, facts }: Section): { element: HTMLElement; fields: HTMLElement[] } {
    const fields = facts.map((fact) => this.#makeField(fact));
    const rows = facts.map(({ label, address }, i) =>
      element(
        address ? 'label' : 'div',
        { class: 'fact', title: label },
        element('span', {}, label),
        fields[i]!,
      ),
    );
    const section = element(
      'details',
      { 'aria-label': title },
      element('summary', {}, title),
      ...rows,
    );
    section.open = !this.#closed.has(title);
    section.addEventListener('toggle', () => this.#closed[section.open ? 'delete' : 'add'](title));
    return { element: section, fields };
  }

  #makeField({ value, address }: Fact): HTMLElement {
    if (!address) return element('span');
    const type = typeof value === 'boolean' ? 'checkbox' : 'text';
    const input = element('input', { type, autocomplete: 'off', spellcheck: 'false' });
    const commit = (): void => {
      const number = input.value.trim() ? Number(input.value) : NaN;
      const isInvalid = typeof value === 'number' && !Number.isFinite(number);
      setAttribute(input, 'aria-invalid', isInvalid);
      if (isInvalid) return;
      delete input.dataset.typing;
      const text = typeof value === 'number' ? number : input.value;
      this.#model.edit(address, type === 'checkbox' ? input.checked : text);
    };
    const giveUp = (): void => {
      delete input.dataset.typing;
      input.removeAttribute('aria-invalid');
    };
    input.addEventListener('input', () => (input.dataset.typing = 'true'));
    input.addEventListener('change', () => input.dataset.typing && commit());
    input.addEventListener('blur', giveUp);
    input.addEventListener('keydown', (event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (event.key === 'Escape') giveUp();
      if (!direction || typeof value !== 'number') return;
      event.preventDefault();
      const stride = event.shiftKey ? 10 : event.altKey ? 0.1 : 1;
      input.value = summarize(Number(input.value) + direction * stride);
      commit();
    });
    return input;
  }
}

function showValue(field: HTMLElement, value: unknown): void {
  if (!(field instanceof HTMLInputElement)) return setText(field, summarize(value));
  if (field.dataset.typing) return;
  if (field.type === 'checkbox') field.checked = value === true;
  else if (field.value !== summarize(value)) {
    // Writing a value drops the selection, which is about to be typed over.
    const wasSelected = field.selectionEnd! > field.selectionStart!;
    field.value = summarize(value);
    if (wasSelected && field.matches(':focus')) field.select();
  }
}
