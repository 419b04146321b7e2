// A room trusts nothing that a client sends.

import {
  FULL_PUSH,
  MAX_ACTIONS,
  MAX_AIM,
  MAX_BUILD,
  MAX_DATA,
  MAX_LOADS,
  MAX_NAME,
} from './wire.js';
import type { Deed, Hello, ToRoom } from './wire.js';

const MAX_COUNT = 0x100000000;

/** The message in `text`, or undefined if any part of it is of the wrong type or out of range. */
export function readMessage(text: string, actionCount: number): ToRoom | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return Array.isArray(message) && isMessage(message, actionCount)
      ? (message as unknown as ToRoom)
      : undefined;
  } catch {
    return undefined;
  }
}

function isMessage([type, first, second, third]: unknown[], actionCount: number): boolean {
  if (type === 'hello') return isHello(Object(first));
  if (type === 'do') return isCount(first) && isCount(second) && isDeed(third, actionCount);
  if (type === 'check') return isCount(first) && isWhole(second, -MAX_COUNT, MAX_COUNT);
  return type === 'ping' || type === 'state' ? isCount(first) : type === 'leave';
}

function isHello(hello: Record<keyof Hello, unknown>): boolean {
  const { protocol, build, actions, name, spectates, token, step } = hello;
  return (
    isCount(protocol) &&
    isText(build, MAX_BUILD) &&
    Array.isArray(actions) &&
    actions.length <= MAX_ACTIONS &&
    actions.every((action) => isText(action, MAX_NAME)) &&
    isText(name, MAX_NAME) &&
    typeof spectates === 'boolean' &&
    (token === undefined || isText(token, MAX_NAME)) &&
    (step === null || isCount(step))
  );
}

export function isDeed(deed: unknown, actionCount: number): deed is Deed {
  if (!Array.isArray(deed)) return false;
  const [type, first, data] = deed as unknown[];
  if (type === 'message') {
    return deed.length === 3 && isText(first, MAX_NAME) && isText(JSON.stringify(data), MAX_DATA);
  }
  if (deed.length !== 2) return false;
  return type === 'input'
    ? areControls(first, actionCount)
    : type === 'loaded' && isWhole(first, 1, MAX_LOADS);
}

function areControls(controls: unknown, actionCount: number): boolean {
  if (!Array.isArray(controls)) return false;
  const [pressed, aimX, aimY, ...pushes] = controls as unknown[];
  return (
    isWhole(pressed, 0, (1 << actionCount) - 1) &&
    isWhole(aimX, -MAX_AIM, MAX_AIM) &&
    isWhole(aimY, -MAX_AIM, MAX_AIM) &&
    (!pushes.length || pushes.length === actionCount) &&
    pushes.every((push) => isWhole(push, 0, FULL_PUSH))
  );
}

export function isWhole(value: unknown, min: number, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

function isCount(value: unknown): boolean {
  return isWhole(value, 0, MAX_COUNT);
}

export function isText(value: unknown, maxLength: number): boolean {
  return typeof value === 'string' && value.length <= maxLength;
}
