/** No file came back. The `cause` is the HTTP status, where that is what says so. */
export class NoFileError extends Error {}

/** Some hosts answer 400 or 403 for a file that they do not have. */
const MISSING_STATUSES: unknown[] = [400, 403, 404, 410];

/** The file is not there, as opposed to there and unusable, so another name is worth a try. */
export function isMissing(error: unknown): boolean {
  return error instanceof NoFileError && MISSING_STATUSES.includes(error.cause ?? 404);
}
