import { followsPage } from '../../core/seams.js';
import { stepsRun } from '../../core/state/seams.js';
import type { AttachTools, ToolsPage } from '../debug/seams.js';
import { afterEdit } from './dropped-runs.js';
import type { DevtoolsHost } from './host.js';
import { answerLookAhead, isLookAhead, muteErrors } from './look-ahead.js';
import { isSavedSession } from './saved-session.js';
import { Tools } from './tools.js';

/** What `installDevtools` gives the host. */
export interface Devtools {
  /** Holds the game and saves its run with the host. Await it, and then reload the game. */
  keepRun(): Promise<void>;
  /** Saves the run for Undo after a fresh start, and lets the game play on. */
  backUp(): Promise<void>;
}

/**
 * Fetches the run that `host` has kept, and makes `enableDebug` bring the game back to it, with the
 * timeline and the inspector. Await it before the game's code runs.
 */
export async function installDevtools(host: DevtoolsHost): Promise<Devtools> {
  const kept = await host.load().catch((error: unknown) => {
    console.warn('Waggle could not fetch the run from before the reload.', error);
  });
  if (isLookAhead(kept)) muteErrors();
  let saved = isSavedSession(kept) ? kept : undefined;
  if (saved?.savedAt && saved.savedAt < (host.editedAt ?? 0)) saved = afterEdit(saved);
  let tools: Tools | undefined;

  const attach: AttachTools = (engine, options) => {
    if (!engine.canvas || stepsRun(engine) || !followsPage(engine)) return undefined;
    if (isLookAhead(kept)) return answerLookAhead(engine, kept, host);
    // One engine has them at a time. React's strict mode destroys a first one before it has stepped.
    if (tools && !tools.isDestroyed) return undefined;
    saved = tools?.leftover ?? saved;
    return (tools = new Tools(engine, options, host, saved));
  };
  (globalThis as ToolsPage).attachWaggleTools = attach;

  return {
    async keepRun() {
      if (tools) await tools.keepRun();
      else if (saved) await host.save((saved = afterEdit(saved)));
    },
    backUp: async () => tools?.backUp(),
  };
}
