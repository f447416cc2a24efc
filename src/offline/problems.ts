/** The ways that getting a pack can fail, which the page explains in the user's language. */
export type Problem = 'network' | 'server' | 'damaged' | 'insecure';

export class PackError extends Error {
  constructor(
    readonly problem: Problem,
    message: string,
  ) {
    super(message);
  }
}
