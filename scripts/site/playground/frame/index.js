// What runs in the sandboxed frame: the engine, its tools, and the project that the parent sends.
import * as engine from '../../../../packages/engine/src/index.ts';
import { installDevtools } from '../../../../packages/engine/src/tools/devtools/index.ts';
import { reportErrors } from './errors.js';
import { serveFiles } from './files.js';
import { installLoopGuard } from './loops.js';
import { runModules, showPage } from './page.js';
import { lendStorage } from './storage.js';

/** In pixels. In a lower frame, the timeline waits for its key. */
const ROOM_FOR_TOOLS = 460;

/** In milliseconds. A long run takes longer to back up, and so waits longer. */
const BACKUP_WAIT = 1000;
const WAIT_PER_COST = 500;

const tell = (type, data) => parent.postMessage({ type, data }, '*');
let tools, replaceSaves;

addEventListener('message', async ({ source, data: { type, data } }) => {
  if (source !== parent) return;
  if (type === 'start') await start(data);
  if (type === 'saves') replaceSaves(data);
  if (type === 'part') {
    await tools?.backUp();
    tell('parted');
  }
  if (type === 'keep') {
    await tools?.keepRun();
    tell('kept');
  }
});
shareFocus();
backUpWhilePlayed();

async function start({ project, modules, entries, libraries, run, saves, height }) {
  serveFiles(project);
  installLoopGuard();
  replaceSaves = lendStorage(saves, (changed) => tell('saves', changed));
  showPage(project.texts);
  tools = await installDevtools({
    load: async () => run,
    save: async (kept) => tell('run', kept),
    reload: () => tell('reload'),
  });
  const { attachWaggleTools } = window;
  window.attachWaggleTools = (game, options) =>
    attachWaggleTools(game, { visible: height >= ROOM_FOR_TOOLS, ...options });
  const hasTools = Object.values(modules).some((code) => code.includes('enableDebug('));
  const exports = hasTools ? engine : { ...engine, Engine: withTools() };
  const files = runModules({ modules, entries, libraries, exports }, () => tell('started'));
  reportErrors(files, (error) => tell('error', error));
}

/** An `Engine` that records from its start, so that an edit can keep the run. */
function withTools() {
  return class Engine extends engine.Engine {
    constructor(canvas, options) {
      super(canvas, options);
      engine.enableDebug(this);
    }
  };
}

/** What the tools hand over as the page unloads may not reach the parent in time. */
function backUpWhilePlayed() {
  let wait = BACKUP_WAIT;
  let timer;
  const backUp = async () => {
    const start = performance.now();
    await tools?.backUp();
    wait = Math.max(BACKUP_WAIT, (performance.now() - start) * WAIT_PER_COST);
    timer = undefined;
  };
  for (const type of ['keyup', 'pointerup'])
    addEventListener(type, () => (timer ??= setTimeout(backUp, wait)), true);
}

/** A game that focuses its menu as it starts would take the keys from someone who is typing. */
function shareFocus() {
  const { focus } = HTMLElement.prototype;
  let hasFocus;
  const note = (value) => tell('focus', (hasFocus = value));
  note(document.hasFocus());
  HTMLElement.prototype.focus = function (options) {
    if (hasFocus) focus.call(this, options);
  };
  const takeFocus = () => {
    hasFocus = true;
    window.focus();
  };
  addEventListener('pointerdown', takeFocus, true);
  addEventListener('focus', () => note(true));
  addEventListener('blur', () => note(false));
}
