import type { Grey } from './clean-image.ts';
import type { Box } from './pieces.ts';

/** Light enough to catch faint dots. */
const INK = 205;
/** In letter heights: how tall a dot may be, how far from the last, and how long a row of them must be. */
const [THIN, GAP, LONG] = [0.4, 0.7, 1.3];

/** The boxes of the patches of touching ink, from left to right. */
function blots({ pixels, width }: Grey): Box[] {
  const seen = new Uint8Array(pixels.length);
  const found: Box[] = [];
  for (let first = 0; first < pixels.length; first++) {
    if (pixels[first] >= INK || seen[first]) continue;
    const box = { x0: Infinity, y0: Infinity, x1: 0, y1: 0 };
    for (const open = [first]; open.length > 0; ) {
      const at = open.pop() as number;
      if (seen[at] || !(pixels[at] < INK)) continue;
      seen[at] = 1;
      const [x, y] = [at % width, Math.floor(at / width)];
      box.x0 = Math.min(box.x0, x);
      box.x1 = Math.max(box.x1, x + 1);
      box.y0 = Math.min(box.y0, y);
      box.y1 = Math.max(box.y1, y + 1);
      open.push(at - 1, at + 1, at - width, at + width);
    }
    found.push(box);
  }
  return found.sort((a, b) => a.x0 - b.x0);
}

/** Whitens, in a level picture, the dots and rules that lead from a dish to its price. They would be read as letters. */
export function removeLeaders(image: Grey): Grey {
  const all = blots(image);
  const heights = all
    .map(({ y0, y1 }) => y1 - y0)
    .filter((height) => height > 12)
    .sort((a, b) => a - b);
  const letter = heights[heights.length >> 1] ?? 0;
  const rows: Box[][] = [];
  for (const blot of all) {
    const [across, down] = [blot.x1 - blot.x0, blot.y1 - blot.y0];
    // Blurred dots run together, and perspective slants the line that they make.
    if (down > THIN * letter && (down > 0.7 * letter || across < 8 * down)) continue;
    const row = rows.findLast((each) => {
      const last = each[each.length - 1];
      return blot.x0 - last.x1 < GAP * letter && blot.y0 <= last.y1 && blot.y1 >= last.y0;
    });
    if (row) row.push(blot);
    else rows.push([blot]);
  }
  const pixels = image.pixels.slice();
  for (const row of rows.filter((each) => each[each.length - 1].x1 - each[0].x0 > LONG * letter)) {
    for (const { x0, y0, x1, y1 } of row) {
      for (let y = y0 - 1; y <= y1; y++)
        pixels.fill(255, Math.max(0, y * image.width + x0 - 1), Math.max(0, y * image.width + x1 + 1));
    }
  }
  return { ...image, pixels };
}
