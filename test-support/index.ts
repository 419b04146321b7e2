// The harness for tests in a `test/browser` folder. `test/browser/harness.test.ts` shows its use.
export { failOnConsoleErrors } from './errors.js';
export { BROWSERS, useBrowser } from './every-browser.js';
export type { BrowserName, EnginePage, EnginePageOptions } from './every-browser.js';
export { ON_WEBGL } from './bundled-engine.js';
export { useFirefox } from './firefox.js';
export { PHONE, launchBrowser, nextFrames, openBlank, openPage, takeErrors } from './pages.js';
export type { BlankOptions, PageOptions } from './pages.js';
export { screenshot } from './pixels.js';
export type { Pixels } from './pixels.js';
export { serveBuild, serveDev, serveFolder, serveRepository } from './servers.js';
export { touchscreen } from './touch.js';
export type { Touchscreen } from './touch.js';
export { useWebKit } from './webkit/index.js';
export type { WebKitPage } from './webkit/index.js';
