/** Pictures of menus and signs, as a phone would take them, with the words that they show. */
import type { Browser } from '@playwright/test';
import { Random } from '../training/random.ts';

export interface Photo {
  jpeg: Buffer;
  text: string;
}

const FONTS = ['serif', 'sans-serif', 'monospace'];
const PAPERS = [
  ['#f6efdd', '#221c14'],
  ['#fff', '#111'],
  ['#f3d23c', '#111'],
  ['#1f2a24', '#f2f2ea'],
  ['#17479e', '#fff'],
];
const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Each line is one text, or a dish and its price. `harm` scales the blur, tilt and shadow; 0 is a clean scan. */
export async function photograph(
  browser: Browser,
  lines: readonly (readonly string[])[],
  seed: number,
  harm = 1,
): Promise<Photo> {
  const random = new Random('photo', seed);
  const between = (low: number, high: number): number => low + (high - low) * random.float();
  const [paper, ink] = random.pick(PAPERS);
  const longest = Math.max(...lines.map((cells) => cells.join('    ').length));
  const size = Math.min(110, 1450 / longest, 520 / lines.length);
  const leader = random.chance(0.4) ? 'border-bottom:3px dotted' : '';
  const rows = lines.map(([text, price]) =>
    price
      ? `<p style="display:flex;gap:.5em;align-items:baseline">${escaped(text)}<i style="flex:1;${leader}"></i>${escaped(price)}`
      : `<p style="text-align:center">${escaped(text)}`,
  );
  const edge = between(25, 70);
  const page = await browser.newPage({ viewport: { width: 1400, height: 1300 } });
  await page.setContent(`<body style="margin:0;height:100vh;display:grid;place-items:center;overflow:hidden;background:#7d6f60">
    <div style="width:1050px;padding:50px;white-space:nowrap;background:${paper};color:${ink};
      font:${random.pick([400, 700])} ${size}px/1 ${random.pick(FONTS)};filter:blur(${harm * between(0.6, 1.6)}px);
      transform:perspective(2600px) rotateY(${harm * between(-9, 9)}deg) rotateX(${harm * between(-9, 9)}deg) rotate(${harm * between(-8, 8)}deg)">
      <style>p{margin:.55em 0}</style>${rows.join('')}</div>
    <div style="position:fixed;inset:0;background:linear-gradient(${between(0, 360)}deg,rgba(0,0,0,${harm * between(0.3, 0.55)}) ${edge}%,transparent ${edge + between(3, 25)}%)"></div>`);
  const jpeg = await page.screenshot({ type: 'jpeg', quality: 70 });
  await page.close();
  return { jpeg, text: lines.flat().join(' ') };
}
