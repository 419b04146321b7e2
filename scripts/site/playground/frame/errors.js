import { messageOf, traceOf } from '../../../../packages/engine/src/tools/devtools/words.ts';
import { urlOf } from '../paths.js';

/**
 * Tells of each uncaught or logged error: its first cause, and the first line of the project that
 * its stacks name. `files` maps the modules' URLs to their paths.
 */
export function reportErrors(files, report) {
  const lastingName = (url) => (files.has(url) ? urlOf(files.get(url)) : url);

  function describe(error, place = '') {
    const [, url, line] =
      [...`${traceOf(error)}\n${place}`.matchAll(/((?:blob|https):[^\s:]+):(\d+)/g)].find(
        ([, url]) => files.has(url),
      ) ?? [];
    report({ message: messageOf(error), file: files.get(url), line: Number(line) });
  }

  // With the usual 10, the engine's own calls can crowd the author's out.
  Error.stackTraceLimit = 50;
  addEventListener('error', ({ error, message, filename, lineno }) =>
    describe(error ?? message, `${filename}:${lineno}`),
  );
  addEventListener('unhandledrejection', ({ reason }) => describe(reason));
  // The tools catch what a step throws, and log it.
  const log = console.error;
  console.error = (...values) => {
    const error = values.find((value) => value instanceof Error);
    // They take its stack on to the next frame, where the URLs of this one's modules mean nothing.
    if (error?.stack) error.stack = error.stack.replace(/blob:[^\s:]+/g, lastingName);
    log(...values);
    // After that reload, they log its words and its stack apart.
    const words = values.map(String).filter((text, i) => !i || !/\n(\s+at |.*@\w+:)/.test(text));
    describe(error ?? words.join(' '), values.join('\n'));
  };
}
