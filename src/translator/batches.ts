/** Source tokens in one batch: enough for full-speed products, and soon enough over to be interrupted. */
const BATCH_TOKENS = 256;
/** The first sentences are translated before the rest, so that a reader can begin. */
const FIRST_WINDOW = 6;
const WINDOW_GROWTH = 5;

/** Sources of one length go together, because the encoder has no mask. */
function* sameLength(sources: readonly number[][]): Generator<number[][]> {
  const open = new Map<number, number[][]>();
  for (const source of sources) {
    const batch = [...(open.get(source.length) ?? []), source];
    open.set(source.length, batch);
    if (batch.length * source.length < BATCH_TOKENS) continue;
    open.delete(source.length);
    yield batch;
  }
  yield* open.values();
}

/** Groups sources, in windows that grow from the start of the text. */
export function* batches(sources: readonly number[][]): Generator<number[][]> {
  for (let start = 0, end = FIRST_WINDOW; start < sources.length; start = end, end *= WINDOW_GROWTH) {
    yield* sameLength(sources.slice(start, end));
  }
}
