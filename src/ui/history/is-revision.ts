/** Characters that may change in any text while it stays the same one: a slip, or a last word half typed. */
const SLIP = 2;
const EDITED_SHARE = 0.1;

/** Whether `later` is `earlier` typed further or corrected, and not another thing to say. */
export function isRevision(earlier: string, later: string): boolean {
  const shorter = Math.min(earlier.length, later.length);
  let start = 0;
  while (start < shorter && earlier[start] === later[start]) start++;
  let end = 0;
  while (start + end < shorter && earlier.at(-1 - end) === later.at(-1 - end)) end++;
  const lost = earlier.slice(start, earlier.length - end);
  // Another number is another price or dose.
  if (/\d/.test(lost) && earlier.length < 200) return false;
  return lost.length <= Math.max(Math.min(SLIP, start + end - SLIP), EDITED_SHARE * earlier.length);
}
