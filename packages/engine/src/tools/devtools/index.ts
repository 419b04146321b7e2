// The developer's tools: live editing, the timeline and the inspector. They are an entry point of
// their own, `waggle-engine/devtools`, which the Vite plugin imports and no game does.

export type { DevtoolsHost, SourcePlace } from './host.js';
export { installDevtools, type Devtools } from './install.js';
export { pageHost } from './page-host.js';
