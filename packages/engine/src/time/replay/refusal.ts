/**
 * Why `verifyRecording` refused a file:
 * - 'file': it is not a sound recording, or is past a limit.
 * - 'seed': it began with other random numbers than the server's.
 * - 'input': it holds something that no device could have done.
 * - 'edit': it holds a change from the inspector.
 * - 'clock': it changes `timeScale` or `stepLength`.
 * - 'message': `checkMessage` did not accept something in it.
 * - 'divergence': the game went otherwise here, as it does with another save or other data.
 * - 'error': a step threw.
 */
export type RefusalReason =
  'file' | 'seed' | 'input' | 'edit' | 'clock' | 'message' | 'divergence' | 'error';

/** What `verifyRecording` rejects with when it does not accept a file. */
export class RefusalError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'RefusalError';
  /** The kind of cause. The message gives the details. */
  readonly reason: RefusalReason;

  /** @internal */
  constructor(reason: RefusalReason, why: string, options?: ErrorOptions) {
    super(`The recording is refused: ${why}`, options);
    this.reason = reason;
  }
}
