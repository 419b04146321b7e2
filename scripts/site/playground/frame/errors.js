import { urlOf } from '../paths.js';

/**
 * Tells of each uncaught or logged error, with the first line of the project that its stack names.
 * `files` maps the modules' URLs to their paths.
 */
export function reportErrors(files, report) {
  const lastingName = (url) => (files.has(url) ? urlOf(files.get(url)) : url);

  function describe(error, place = '') {
    const text = String(error);
    const [, url, line] =
      [...`${error?.stack ?? text}\n${place}`.matchAll(/((?:blob|https):[^\s:]+):(\d+)/g)].find(
        ([, url]) => files.has(url),
      ) ?? [];
    const message = text.replace(/\n(\s+at |.*@\w+:)[^]*/, '');
    report({ message, file: files.get(url), line: Number(line) });
  }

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
    describe(error ?? values.join(' '));
  };
}
