// What a page and the server agree on, beside the match's own messages.

/** The path, beside the game's page, under which rooms are asked for and their sockets opened. */
export const ROOMS_PATH = 'rooms';
/** The one type of Colyseus message. It carries a message of the match, as UTF-8. */
export const TEXT = 0;
/** No vowels, so that a code spells no word, and nothing that looks like something else. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 8;

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((letter) => CODE_LETTERS.includes(letter));
}
