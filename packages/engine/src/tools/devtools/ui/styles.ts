export const ACCENT = '#ffc83d';
export const FORMER = '#ff5fd2';
/** CSS pixels. The tree places its rows by it. */
export const ROW_HEIGHT = 24;

export const STYLES = `
:host {
  all: initial;
  --ink: #e9e7f2; --dim: #a5a1b8; --back: #17161f; --raised: #262433; --line: #353247;
  --accent: ${ACCENT}; --differs: #6ec6ff; --error: #ff8080; --timeline: 92px;
  color-scheme: dark;
}
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: var(--line) transparent }
[hidden] { display: none !important }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
.dock {
  position: fixed; inset: 0; z-index: 99990; pointer-events: none; color: var(--ink);
  font: 12px/1.4 system-ui, sans-serif; -webkit-tap-highlight-color: transparent;
}
.timeline, .inspector, .notice, #show { position: absolute; pointer-events: auto; background: var(--back) }

button {
  display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 5px;
  height: 28px; min-width: 28px; padding: 0 7px; border: 0; border-radius: 6px; background: none;
  color: var(--dim); font: inherit; cursor: pointer; touch-action: manipulation; -webkit-user-select: none; user-select: none;
}
button svg {
  width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.5;
  stroke-linecap: round; stroke-linejoin: round;
}
@media (hover: hover) { button:hover { background: var(--raised); color: var(--ink) } }
button[aria-pressed=true] { background: #ffc83d22; color: var(--accent) }
button[aria-disabled=true] { opacity: .4; cursor: default }
button.plain { background: var(--raised); color: var(--ink); padding: 0 10px }
button.plain svg, :is(#back, #forward, #play, #hide, #dismiss) span { display: none }
#play { width: 40px; background: var(--accent); color: #1d1600 }
#play:focus-visible { outline-offset: 1px }
:is(#play, #back, #forward) svg { fill: currentColor }
#show { right: 12px; bottom: 0; border-radius: 8px 8px 0 0; opacity: .85 }

.timeline {
  inset: auto 0 0; height: var(--timeline); padding: 6px 12px 8px; border-top: 1px solid var(--line);
  display: grid; grid-template: 28px 1fr / auto 1fr auto auto; gap: 0 2px;
}
#more { display: none }
.group { display: flex; align-items: center; gap: 2px }
.clock { align-self: center; padding: 0 6px; overflow: hidden; white-space: nowrap; color: var(--dim); font-variant-numeric: tabular-nums }
.clock b { margin-right: 8px; font-size: 14px; font-weight: 600; color: var(--ink) }
.track { grid-column: 1 / -1; position: relative; margin-top: 13px; cursor: ew-resize; touch-action: none; -webkit-user-select: none; user-select: none }
.track:focus-visible { outline: 0 }
.track:focus-visible .head { outline: 2px solid var(--ink); outline-offset: 2px }
.track::before { content: ''; position: absolute; inset: -13px -12px -8px }
.film { position: absolute; inset: 0; display: flex; gap: 1px; overflow: hidden; border-radius: 4px; background: var(--raised); pointer-events: none }
.film img { flex: 1; min-width: 0; height: 100%; object-fit: cover }
.film img:not([src]) { visibility: hidden }
.future { position: absolute; inset: 0 0 0 auto; background: #17161f88 }
.head { position: absolute; top: -3px; bottom: -3px; width: 4px; margin-left: -2px; border-radius: 2px; background: var(--accent); box-shadow: 0 0 0 1px var(--back) }
.mark { position: absolute; top: -11px; width: 8px; height: 8px; margin-left: -4px; border-radius: 50%; background: var(--dim) }
.mark.error { background: var(--error); border-radius: 1px; z-index: 1 }
.mark.difference { background: var(--differs); border-radius: 1px; rotate: 45deg; z-index: 1 }

.notice {
  left: 12px; bottom: calc(var(--timeline) + 10px); max-width: calc(100% - 24px); width: max-content;
  display: flex; flex-wrap: wrap; align-items: center; gap: 4px 6px; padding: 6px 6px 6px 12px;
  border: 1px solid var(--line); border-left: 3px solid var(--accent); border-radius: 8px; box-shadow: 0 4px 16px #0008;
}
.notice.error { border-left-color: var(--error) }
.notice.difference { border-left-color: var(--differs) }
.notice p { flex: 1 1 180px; margin: 0 6px 0 0; max-height: 12em; overflow: auto; overflow-wrap: anywhere; white-space: pre-line }
.notice .line { display: block }
.notice a { color: var(--accent) }
.notice progress { accent-color: var(--accent) }
.dock:has(.inspector:not([hidden])) .notice { max-width: calc(100% - 324px) }

.cover, .overlay { position: absolute }
.overlay.picking { pointer-events: auto; cursor: crosshair; touch-action: none }
.dock.dropping::after {
  content: 'Drop a recording to open it'; position: absolute; inset: 12px; display: grid; place-items: center;
  border: 2px dashed var(--accent); border-radius: 12px; background: #17161fd9; font-size: 18px;
}

.inspector {
  inset: 0 0 var(--timeline) auto; width: 300px; border-left: 1px solid var(--line);
  display: grid; grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
}
.finder { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 4px; padding: 8px }
.no-match { grid-column: 1 / -1; margin: 4px 0 0; color: var(--dim) }
input:not([type=checkbox]) {
  width: 100%; min-width: 0; padding: 0 6px; border: 0; border-radius: 4px; background: var(--raised);
  color: inherit; font: inherit;
}
::placeholder { color: var(--dim) }
input[aria-invalid=true] { outline: 2px solid var(--error) }
.tree { overflow: hidden auto; overscroll-behavior: contain }
.tree > div { position: relative }
.row {
  position: absolute; left: 0; right: 0; height: ${ROW_HEIGHT}px; padding-right: 8px; display: flex; align-items: center;
  gap: 6px; white-space: nowrap; cursor: default; -webkit-user-select: none; user-select: none;
}
.row span { overflow: hidden; text-overflow: ellipsis }
.row small { flex: 1; min-width: 0; overflow: hidden; color: var(--dim); font: inherit }
.row.unseen span { color: var(--dim); font-style: italic }
@media (hover: hover) { .row:hover { background: var(--raised) } }
.row[aria-selected=true] { background: #ffc83d22; color: var(--accent) }
.row i { flex: none; width: 20px; height: 100%; margin-right: -6px; display: grid; place-items: center }
.row[aria-expanded] i::before { content: ''; width: 6px; height: 6px; border: solid var(--dim); border-width: 0 1.5px 1.5px 0; rotate: -45deg }
.row[aria-expanded=true] i::before { rotate: 45deg }

.details { overflow: hidden auto; overscroll-behavior: contain; padding: 8px 10px; border-top: 1px solid var(--line) }
.details h2 { margin: 0; font-size: 14px; overflow-wrap: anywhere }
.details h2 small { margin-left: 6px; color: var(--dim); font-size: 12px; font-weight: 400 }
.details p { margin: 4px 0; color: var(--dim) }
.details .absence { padding: 6px 8px; border-radius: 6px; background: #ff808022; color: #ffb3b3 }
.absence button { display: flex; height: 24px; margin-top: 4px }
summary { margin: 6px 0 2px; padding: 2px 0; color: var(--dim); font-weight: 600; cursor: pointer }
.fact { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); align-items: center; gap: 6px; height: 24px }
.fact > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.fact > :last-child { height: 21px; font: 12px/21px ui-monospace, monospace }
.fact > span:last-child { padding-left: 6px; color: var(--dim) }
.fact [type=checkbox] { width: 14px; margin: 0 6px; accent-color: var(--accent) }

@media (max-width: 1020px) { .timeline button span, #pick span { display: none } }
@media (max-width: 600px), (max-height: 500px) {
  :host { --timeline: 80px }
  .timeline { grid-template: 40px 1fr / auto 1fr auto; gap: 0; padding: 0 12px 8px }
  .timeline button { height: 36px; min-width: 34px }
  .clock b { display: block; line-height: 1 }
  #more { display: inline-flex }
  #more span, .timeline:not(.open) .tools { display: none }
  .tools {
    position: absolute; z-index: 2; right: 8px; bottom: calc(100% + 6px); flex-direction: column; align-items: stretch;
    padding: 4px; border: 1px solid var(--line); border-radius: 8px; background: var(--back);
  }
  .timeline .tools button { justify-content: start }
  .timeline .tools button span { display: inline }
}
@media (min-width: 601px) and (max-height: 500px) {
  :host { --timeline: 48px }
  .timeline { grid-template: 1fr / auto 120px 1fr auto; padding-bottom: 0 }
  .track { grid-area: 1 / 3; margin: 14px 14px 8px 12px }
}
@media (max-width: 600px) {
  .inspector {
    inset: auto 0 var(--timeline); width: auto; height: 36%; border: 0; border-top: 1px solid var(--line);
    grid-template: auto minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
  }
  .details { grid-area: 1 / 2 / 3; border: 0; border-left: 1px solid var(--line) }
  .dock:has(.inspector:not([hidden])) .notice { max-width: calc(100% - 24px); bottom: auto; top: 8px }
}
`;
