import { isRightToLeft, writeAttribute, writeRole, type Counterpart } from '../../../text/seams.js';
import { quoteFamilies } from '../../../core/graphics/seams.js';
import type { Edit } from './editable-text.js';

/** What the field sends to its widget. */
export interface FieldEdit extends Edit {
  /** True while an input method is still putting a character together. */
  isComposing: boolean;
  /** Tells a recorder what it is, even if the widget has gone by the next step. */
  isPassword?: true;
}

/** What the field shows of its widget. */
export interface FieldSource {
  readonly label: string;
  readonly name: string;
  readonly placeholder: string;
  readonly password: boolean;
  readonly isFocused: boolean;
}

/** The real `<input>` behind a `TextInput`, in which the browser does all the editing. */
export function createTextField(
  source: FieldSource,
  read: () => { edit: Edit; font: string; padding: number },
): Partial<Counterpart> {
  /** What the field held when the game last heard from it or wrote to it. */
  let known: FieldEdit | undefined;
  let looks = '';

  return {
    tag: 'input',
    isTextField: true,

    connect(element, send) {
      const field = element as HTMLInputElement;
      let isComposing = false;
      known = undefined;
      looks = '';
      const report = ({ type }: Event): void => {
        if (type.startsWith('composition')) isComposing = type === 'compositionstart';
        const edit: FieldEdit = { ...readField(field), isComposing };
        if (source.password) edit.isPassword = true;
        if (!known || !isSame(edit, known) || isComposing !== known.isComposing)
          send((known = edit));
      };
      // Not every browser has `selectionchange` on a field; the last three stand in for it.
      const types = 'input compositionstart compositionend selectionchange select keyup pointerup';
      for (const type of types.split(' ')) field.addEventListener(type, report);
      Object.assign(field, { autocomplete: 'off', spellcheck: false });
    },

    describe(field) {
      const { edit, font, padding } = read();
      const { isFocused } = source;
      writeRole(field, null, source.label || source.name);
      writeAttribute(field, 'type', source.password ? 'password' : 'text');
      writeAttribute(field, 'placeholder', source.placeholder || null);
      writeAttribute(field, 'dir', isRightToLeft(edit.value || source.placeholder) ? 'rtl' : 'ltr');
      if (looks === (looks = [font, padding, isFocused].join())) return;
      // Its letters lie over the drawn ones, so once it has the focus it can take the pointer too:
      // that gives the platform's own selection, and its menu for pasting.
      Object.assign(field.style, {
        font: quoteFamilies(font),
        padding: `0 ${padding}px`,
        cursor: 'text',
        pointerEvents: isFocused ? 'auto' : 'none',
      });
    },

    showValue(element) {
      const field = element as HTMLInputElement;
      const { edit } = read();
      // A selection that the field has yet to report must not be undone.
      if (known && isSame(edit, known) && field.value === edit.value) return;
      const { value, anchor, head } = edit;
      // Assigning even the same text would empty the undo history.
      if (field.value !== value) field.value = value;
      else if (known?.isComposing) return;
      const direction = head < anchor ? 'backward' : 'forward';
      field.setSelectionRange(Math.min(anchor, head), Math.max(anchor, head), direction);
      known = { ...edit, isComposing: false };
    },
  };
}

function readField({
  value,
  selectionStart,
  selectionEnd,
  selectionDirection,
}: HTMLInputElement): Edit {
  const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
  return selectionDirection === 'backward'
    ? { value, anchor: end, head: start }
    : { value, anchor: start, head: end };
}

function isSame(a: Edit, b: Edit): boolean {
  return a.value === b.value && a.anchor === b.anchor && a.head === b.head;
}
