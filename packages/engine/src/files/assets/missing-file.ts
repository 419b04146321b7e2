/** The file is not there, as opposed to there and unusable, so another name is worth a try. */
export class MissingFileError extends Error {}
