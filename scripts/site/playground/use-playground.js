// The playground's state and commands. Playground.vue lays them out.
import { useRouter, withBase } from 'vitepress';
import { onMounted, onUnmounted, shallowReactive } from 'vue';
import { pageHost } from '../../../packages/engine/src/tools/devtools/page-host.ts';
import { compile } from './compile.js';
import { saveAs, textsToZip, zipProject } from './download.js';
import { Editor } from './editor.js';
import { isLink, linkTo } from './edits.js';
import { FreezeGuard } from './freeze-guard.js';
import { Sandbox } from './sandbox.js';
import { Work } from './work.js';

/** Milliseconds from the last key to the run. */
const TYPING_PAUSE = 600;

async function fetchFile(path) {
  const response = await fetch(withBase(path)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`Could not load ${path.slice(1)}. Check the connection, and try again.`);
}

const fetchText = async (path) => (await fetchFile(path)).text();

/** The one that the address names, unless it is a link that is about others. */
function fileToOpen(edits) {
  const named = new URLSearchParams(location.search).get('file');
  if (named && !isLink()) return named;
  const edited = Object.keys(edits);
  return [named, 'main.ts'].find((path) => edited.includes(path)) ?? edited[0] ?? named;
}

/** `editorPlace` and `gamePlace` are refs to the elements to fill. */
export function usePlayground(topic, editorPlace, gamePlace) {
  const state = shallowReactive({
    /** The example as the site has it. Undefined until it has loaded. */
    original: undefined,
    edits: {},
    canUndo: false,
    isLink: false,
    file: 'main.ts',
    isLoading: true,
    hasFocus: false,
    /** `{ message, file?, line? }` */
    problem: undefined,
    notice: '',
    link: '',
  });
  const libraries = {};
  const work = new Work(topic);
  const runs = pageHost(`playground/${topic}`);
  const router = useRouter();
  const { pathname } = location;
  const listening = new AbortController();
  const { signal } = listening;
  let editor, sandbox, guard, timer, shownHash;
  /** Why the latest code could not be run. It outlasts the reloads of the code before it. */
  let syntaxError;

  const project = () => ({ ...state.original, texts: { ...state.original.texts, ...state.edits } });

  function showProblem(problem) {
    state.problem = problem && {
      message: String(problem.message),
      file:
        state.original && Object.hasOwn(project().texts, problem.file) ? problem.file : undefined,
      line: Math.floor(problem.line) || undefined,
    };
    if (problem) state.isLoading = false;
    editor.mark(state.problem);
  }

  /** Code with a syntax error is not run, so the game plays on under the last that had none. */
  function run(how) {
    clearTimeout(timer);
    syntaxError = undefined;
    try {
      sandbox[how]({ project: project(), libraries, ...compile(project()) });
    } catch (error) {
      showProblem((syntaxError = error));
    }
  }

  function open(file) {
    const { texts, binaries } = project();
    state.file = Object.hasOwn(texts, file) || Object.hasOwn(binaries, file) ? file : 'main.ts';
    if (!(state.file in texts)) return;
    editor.show(state.file, texts[state.file]);
    editor.mark(state.problem);
  }

  function showWork(notice = '') {
    const unsafe = 'This browser would not store your edits. Keep them with Share or Download.';
    const { edits, canUndo, isSafe } = work;
    Object.assign(state, { edits, canUndo, isLink: isLink(), link: '' });
    shownHash = location.hash;
    state.notice = isSafe ? notice : unsafe;
  }

  function runSoon() {
    clearTimeout(timer);
    timer = setTimeout(() => run('update'), TYPING_PAUSE);
  }

  function edit(path, text) {
    const { [path]: _former, ...others } = work.edits;
    const edits = text === state.original.texts[path] ? others : { ...others, [path]: text };
    showWork(work.store(edits) ? 'Another tab had other edits. Earlier edits has them.' : '');
    runSoon();
  }

  function startOver(file = state.file) {
    editor.forgetFiles();
    open(file);
    if (!guard.hasFrozen(work.edits)) return run('restart');
    showProblem({
      message: 'This code did not start last time. Look for what never ends, or press Restart.',
    });
  }

  function takeEdits() {
    const isRead = work.load();
    const linkNotice = isRead
      ? 'This code came in a link. Your own edits are kept apart.'
      : 'This link is cut short or damaged, so here is the example as it was.';
    showWork(isLink() ? linkNotice : '');
    startOver(fileToOpen(work.edits));
  }

  function takeOtherTabs(event) {
    state.canUndo = work.canUndo;
    sandbox.refreshSaves();
    if (!work.isChangedBy(event)) return;
    work.load();
    showWork('Your edits from another tab are here too.');
    editor.forgetFiles();
    open(state.file);
    runSoon();
  }

  function followAddress() {
    const isNews = location.pathname === pathname && location.hash !== shownHash;
    if (!isNews || (!isLink() && !state.isLink)) return;
    const isAnchor = !isLink() && document.getElementById(location.hash.slice(1));
    // The page has scrolled to the anchor, and the address can go back to holding the code.
    if (isAnchor) history.replaceState(history.state, '', linkTo(work.edits));
    else takeEdits();
  }

  async function load() {
    Object.assign(state, { isLoading: true, problem: undefined });
    try {
      const [original, runtime, formerRun] = await Promise.all([
        fetchText(`/playground/${topic}.json`).then(JSON.parse),
        fetchText('/playground/frame.js'),
        runs.load().catch(() => null),
      ]);
      for (const name of Object.keys(original.libraries))
        libraries[name] = await fetchText(`/playground/libraries/${name}.js`);
      // The reader may have left meanwhile, or have pressed Restart.
      if (signal.aborted || sandbox) return;
      state.original = original;
      sandbox = new Sandbox(gamePlace.value, runtime, formerRun, listener);
      addEventListener('hashchange', followAddress, { signal });
      addEventListener('storage', takeOtherTabs, { signal });
      addEventListener('beforeunload', (event) => work.isSafe || event.preventDefault(), {
        signal,
      });
      router.onBeforePageLoad = () => sandbox.part();
      router.onAfterPageLoad = followAddress;
      takeEdits();
    } catch (error) {
      showProblem(error);
    }
  }

  const listener = {
    loading() {
      Object.assign(state, { isLoading: true, hasFocus: false });
      showProblem(syntaxError);
      guard.beginRun(work.edits);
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
    // Where storage is blocked, the run lasts as long as the page.
    run: (kept) => runs.save(kept).catch(() => {}),
    saves: (items) => Array.isArray(items) && (work.saves.items = items),
    readSaves: () => work.saves.items,
  };

  onMounted(() => {
    editor = new Editor(editorPlace.value, edit);
    guard = new FreezeGuard(topic);
    void load();
  });
  onUnmounted(() => {
    clearTimeout(timer);
    listening.abort();
    router.onBeforePageLoad = router.onAfterPageLoad = undefined;
    editor.destroy();
    sandbox?.destroy();
    guard.destroy();
  });

  return {
    state,
    open,
    restart: () => (state.original ? run('restart') : load()),
    goToProblem() {
      open(state.problem.file);
      editor.goTo(state.problem.line);
    },
    reset() {
      work.reset();
      showWork('Earlier edits brings yours back.');
      startOver();
    },
    undo() {
      work.undo();
      showWork();
      startOver();
    },
    leaveLink() {
      history.pushState({}, '', location.pathname);
      takeEdits();
    },
    async share() {
      state.link = linkTo(state.edits, state.file);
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
        const texts = textsToZip(state.original.texts, state.edits);
        saveAs(
          `${topic}.zip`,
          zipProject(topic, { ...state.original, texts }, new Uint8Array(engine)),
        );
        state.notice = 'Unzip it, and run "npm install" and "npm run dev" in its folder.';
      } catch ({ message }) {
        state.notice = message;
      }
    },
  };
}
