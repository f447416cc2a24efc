const CLOSED = /[.?!:;]["'”»)]*\s*$/;
/** Shorter lines are items of a list or a menu, not prose that ran out of room. */
const SEVERAL_WORDS = /\S\s+\S+\s+\S/;

/**
 * Splits text into lines, but joins a sentence that was wrapped: one that runs on, in lower case,
 * from lines of several words, until it closes with a mark.
 */
export function unwrappedLines(text: string): string[] {
  const result: string[] = [];
  let open: string[] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    if (!/^\s*\p{Ll}/u.test(line)) result.push(...open.splice(0));
    open.push(line);
    if (/[.?!](?:\s|$)/.test(line) || CLOSED.test(line)) open = [open.join(' ')];
    if (CLOSED.test(line) || !SEVERAL_WORDS.test(line)) result.push(...open.splice(0));
  }
  return [...result, ...open];
}
