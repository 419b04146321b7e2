// What runs in the sandboxed frame: the engine, its tools, and the project that the parent sends.
import * as engine from '../../../../packages/engine/src/index.ts';
import { installDevtools } from '../../../../packages/engine/src/tools/devtools/index.ts';
import { reportErrors } from './errors.js';
import { serveFiles } from './files.js';
import { runModules, showPage } from './page.js';
import { lendStorage } from './storage.js';

/** In pixels. In a lower frame, the timeline waits for its key. */
const ROOM_FOR_TOOLS = 460;

const tell = (type, data) => parent.postMessage({ type, data }, '*');
let tools;

addEventListener('message', async ({ source, data: { type, data } }) => {
  if (source !== parent) return;
  if (type === 'start') await start(data);
  if (type === 'keep') {
    await tools?.keepRun();
    tell('kept');
  }
});
shareFocus();

async function start({ project, modules, entries, libraries, run, saves }) {
  serveFiles(project);
  lendStorage(saves, (changed) => tell('saves', changed));
  showPage(project.texts);
  tools = await installDevtools({
    load: async () => run,
    save: async (kept) => tell('run', kept),
    reload: () => tell('reload'),
  });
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
      engine.enableDebug(this, { visible: innerHeight >= ROOM_FOR_TOOLS });
    }
  };
}

/** A game that focuses its menu as it starts would take the keys from someone who is typing. */
function shareFocus() {
  const { focus } = HTMLElement.prototype;
  let hasFocus = document.hasFocus();
  const note = (value) => tell('focus', (hasFocus = value));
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
