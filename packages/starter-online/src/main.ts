import { Engine, enableDebug, replayMatch } from 'waggle-engine';
import { VIEW, createActions, setUp } from './game.js';
import { meet } from './lobby.js';
import { showMatch } from './match-page.js';

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, { ...VIEW, fit: 'expand', background: '#000' });
// Shows the round trip, and reports shared code that would differ between players. The build leaves it out.
if (import.meta.env.DEV) enableDebug(engine);
const rules = { actions: createActions(engine), setUp };
// A saved match that is opened in the timeline plays with no lobby.
showMatch(engine, replayMatch(engine, rules) ?? (await meet(engine, rules)));
