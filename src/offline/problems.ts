/** The ways that having a pack can fail, which the page explains in the user's language. */
export type Problem = 'network' | 'server' | 'damaged' | 'insecure' | 'newer' | 'storage' | 'engine' | 'check' | 'file';

export interface Failure {
  problem: Problem;
  detail: string;
}

export class PackError extends Error {
  constructor(
    readonly problem: Problem,
    message: string,
  ) {
    super(message);
  }
}

/** Gives any error that is not yet explained the explanation `problem`. */
export function explain(problem: Problem): (error: unknown) => never {
  return (error) => {
    throw error instanceof PackError ? error : new PackError(problem, (error as Error).message || String(error));
  };
}

export function failureOf(error: unknown): Failure {
  return { problem: error instanceof PackError ? error.problem : 'engine', detail: (error as Error).message };
}
