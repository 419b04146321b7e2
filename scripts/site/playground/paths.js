/** The game's page seems to be here. No request goes to it: the frame answers from the project. */
export const ORIGIN = 'https://playground.invalid';

export const urlOf = (path) => new URL(path, ORIGIN).href;

/** The project's path for `address`, as the file at the path `from` wrote it. */
export function pathFrom(from, address) {
  return decodeURIComponent(new URL(address, urlOf(from)).pathname.slice(1));
}

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
