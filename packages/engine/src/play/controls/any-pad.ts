import type { Input } from '../../core/input/index.js';
import { AXES, forAnyPad } from './pad-codes.js';

/**
 * From now on, what is set for one pad, such as `Pad2South`, is set for any pad too. It is done in
 * the input's own setters, so that a test or an on-screen button counts just as a real pad does.
 */
export function mirrorToAnyPad(input: Input): void {
  const setKey = input.setKey.bind(input);
  const setAxis = input.setAxis.bind(input);
  /** Who holds each numbered key. */
  const holders = new Map<string, Set<string | symbol>>();
  /** For each axis of any pad, its value on each numbered one. */
  const tilts = new Map(AXES.map((axis) => [`Pad${axis}`, new Map<string, number>()]));

  input.setKey = (code, down, source = 'script') => {
    if (/^Pad\d/.test(code)) {
      const sources = holders.get(code) ?? new Set();
      holders.set(code, sources);
      sources[down ? 'add' : 'delete'](source);
      setKey(forAnyPad(code), sources.size > 0, code);
    }
    setKey(code, down, source);
  };

  input.setAxis = (name, value) => {
    setAxis(name, value);
    const values = /^Pad\d/.test(name) && tilts.get(forAnyPad(name));
    if (!values) return;
    let furthest = 0;
    for (const tilt of values.set(name, value).values()) {
      if (Math.abs(tilt) > Math.abs(furthest)) furthest = tilt;
    }
    setAxis(forAnyPad(name), furthest);
  };
}
