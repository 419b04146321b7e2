import { css } from '@codemirror/lang-css';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, basicSetup } from 'codemirror';

function languageOf(path, text) {
  if (/\.[jt]s$/.test(path)) return javascript({ typescript: true });
  if (path.endsWith('.css')) return css();
  if (text.startsWith('<')) return html();
  return text.startsWith('{') ? json() : [];
}

/** One CodeMirror view for many files, each with its own cursor and history. */
export class Editor {
  #view;
  #onChange;
  #states = new Map();
  #path;

  constructor(parent, onChange) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  /** `text` is used the first time that a file is shown. */
  show(path, text) {
    this.#states.set(this.#path, this.#view.state);
    this.#path = path;
    const extensions = [
      basicSetup,
      oneDark,
      lintGutter(),
      languageOf(path, text),
      EditorView.contentAttributes.of({ 'aria-label': path }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.#onChange(path, state.doc.toString());
      }),
    ];
    this.#view.setState(this.#states.get(path) ?? EditorState.create({ doc: text, extensions }));
  }

  /** Underlines the line of `problem` if it is in the file on show, and no other. */
  mark(problem) {
    const line = problem?.file === this.#path && this.#lineAt(problem.line);
    const marks = line ? [{ from: line.from, to: line.to, message: problem.message }] : [];
    const diagnostics = marks.map((mark) => ({ ...mark, severity: 'error' }));
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  goTo(number) {
    const anchor = this.#lineAt(number)?.from ?? 0;
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.#view.focus();
  }

  forgetFiles() {
    this.#states.clear();
    this.#path = undefined;
  }

  destroy() {
    this.#view.destroy();
  }

  #lineAt(number) {
    const { doc } = this.#view.state;
    return number >= 1 && number <= doc.lines ? doc.line(number) : undefined;
  }
}
