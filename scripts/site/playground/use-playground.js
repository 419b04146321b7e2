// The playground's state and commands. Playground.vue lays them out.
import { withBase } from 'vitepress';
import { onMounted, onUnmounted, shallowReactive } from 'vue';
import { compile } from './compile.js';
import { saveAs, zipProject } from './download.js';
import { Editor } from './editor.js';
import { isLink, linkTo, loadEdits, storeEdits } from './edits.js';
import { FreezeGuard } from './freeze-guard.js';
import { Sandbox } from './sandbox.js';

/** Milliseconds from the last key to the run. */
const TYPING_PAUSE = 600;

async function fetchFile(path) {
  const response = await fetch(withBase(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`Could not load ${path.slice(1)}. Check the connection, and try again.`);
}

/** `editorPlace` and `gamePlace` are refs to the elements to fill. */
export function usePlayground(topic, editorPlace, gamePlace) {
  const state = shallowReactive({
    /** The example as the site has it. Undefined until it has loaded. */
    original: undefined,
    edits: {},
    file: 'main.ts',
    isLoading: true,
    hasFocus: false,
    /** `{ message, file?, line? }` */
    problem: undefined,
    notice: '',
    link: '',
  });
  const libraries = {};
  let editor, sandbox, guard, timer;

  const project = () => ({ ...state.original, texts: { ...state.original.texts, ...state.edits } });

  function showProblem(problem) {
    state.problem = problem && {
      message: String(problem.message),
      file: Object.hasOwn(state.original?.texts ?? {}, problem.file) ? problem.file : undefined,
      line: Math.floor(problem.line) || undefined,
    };
    if (problem) state.isLoading = false;
    editor.mark(state.problem);
  }

  /** Code with a syntax error is not run, so the game plays on under the last that had none. */
  function run(how) {
    clearTimeout(timer);
    try {
      sandbox[how]({ project: project(), libraries, ...compile(project()) });
    } catch (error) {
      showProblem(error);
    }
  }

  function open(file) {
    const { texts, binaries } = project();
    state.file = Object.hasOwn(texts, file) || Object.hasOwn(binaries, file) ? file : 'main.ts';
    if (!(state.file in texts)) return;
    editor.show(state.file, texts[state.file]);
    editor.mark(state.problem);
  }

  function setEdits(edits) {
    Object.assign(state, { edits, link: '', notice: '' });
    try {
      storeEdits(topic, edits);
    } catch {
      state.notice = 'This browser would not store your edits. Keep them with Share or Download.';
    }
  }

  function edit(path, text) {
    const { [path]: _former, ...others } = state.edits;
    setEdits(text === state.original.texts[path] ? others : { ...others, [path]: text });
    clearTimeout(timer);
    timer = setTimeout(() => run('update'), TYPING_PAUSE);
  }

  function startOver() {
    editor.forgetFiles();
    open(state.file);
    sandbox.forgetSaves();
    if (!guard.hasFrozen || !Object.keys(state.edits).length) return run('restart');
    showProblem({
      message: 'This code did not start last time. Look for an endless loop, or press Restart.',
    });
  }

  function takeEdits() {
    if (!state.original) return;
    try {
      state.edits = loadEdits(topic, state.original.texts);
      state.notice = isLink() ? 'This code came in a link. Your own edits are kept apart.' : '';
    } catch {
      state.edits = {};
      state.notice = isLink()
        ? 'This link is cut short or damaged, so here is the example as it was.'
        : 'Your edits could not be read, so here is the example as it was.';
    }
    startOver();
  }

  async function load() {
    Object.assign(state, { isLoading: true, problem: undefined });
    try {
      const original = await (await fetchFile(`/playground/${topic}.json`)).json();
      for (const name of Object.keys(original.libraries))
        libraries[name] = await (await fetchFile(`/playground/libraries/${name}.js`)).text();
      // The reader may have left meanwhile.
      if (!gamePlace.value) return;
      state.original = original;
      state.file = new URLSearchParams(location.search).get('file') ?? state.file;
      takeEdits();
    } catch (error) {
      showProblem(error);
    }
  }

  onMounted(() => {
    const runtime = new URL(withBase('/playground/frame.js'), location.href);
    editor = new Editor(editorPlace.value, edit);
    guard = new FreezeGuard(topic);
    sandbox = new Sandbox(gamePlace.value, runtime, {
      loading() {
        Object.assign(state, { isLoading: true, hasFocus: false });
        showProblem(undefined);
        guard.beginRun();
      },
      started() {
        state.isLoading = false;
        guard.noteAnswer();
      },
      error(error) {
        // The first error is the cause of those that follow.
        if (state.problem) return;
        showProblem(error);
        guard.noteAnswer();
      },
      focus: (hasFocus) => (state.hasFocus = hasFocus === true),
    });
    addEventListener('hashchange', followLink);
    void load();
  });
  onUnmounted(() => {
    clearTimeout(timer);
    removeEventListener('hashchange', followLink);
    editor.destroy();
    sandbox.destroy();
    guard.destroy();
  });

  function followLink({ oldURL, newURL }) {
    if (`${oldURL} ${newURL}`.includes('#code=')) takeEdits();
  }

  return {
    state,
    open,
    restart: () => (state.original ? run('restart') : load()),
    goToProblem() {
      open(state.problem.file);
      editor.goTo(state.problem.line);
    },
    reset() {
      if (!confirm('Drop your edits to this example?')) return;
      setEdits({});
      startOver();
    },
    async share() {
      state.link = linkTo(state.edits);
      try {
        await navigator.clipboard.writeText(state.link);
        state.notice = 'The link is copied.';
      } catch {
        state.notice = 'Copy this link.';
      }
    },
    async download() {
      try {
        const engine = await (await fetchFile(`/${state.original.tarball}`)).arrayBuffer();
        saveAs(`${topic}.zip`, zipProject(topic, project(), new Uint8Array(engine)));
        state.notice = 'Unzip it, and run "npm install" and "npm run dev" in its folder.';
      } catch ({ message }) {
        state.notice = message;
      }
    },
  };
}
