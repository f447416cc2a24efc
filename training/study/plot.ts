export interface Plot {
  title: string;
  xLabel: string;
  yLabel: string;
  xs: readonly number[];
  /** By name, a value for each x. */
  series: Record<string, readonly number[]>;
}

/** Okabe and Ito's, which colour-blind readers tell apart. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const [LEFT, RIGHT, TOP, BOTTOM] = [60, 410, 40, 270];

/** Round numbers from zero to at least `most`. */
function ticks(most: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * ([1, 2, 5].find((size) => 6 * size * unit >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => Number((at * step).toPrecision(6)));
}

/** A line chart in SVG. */
export function plot({ title, xLabel, yLabel, xs, series }: Plot): string {
  const [xTicks, yTicks] = [xs, Object.values(series).flat()].map((values) => ticks(Math.max(...values)));
  const x = (value: number): number => Math.round(LEFT + ((RIGHT - LEFT) * value) / Math.max(...xTicks));
  const y = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * value) / Math.max(...yTicks));
  const text = (left: number, top: number, content: string | number, anchor = 'middle'): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${content}</text>`;
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="620" height="320" font-family="sans-serif" font-size="12">',
    `<title>${title}</title><rect width="620" height="320" fill="#fff"/>`,
    `<g font-weight="bold">${text(LEFT, 22, title, 'start')}</g>`,
    ...yTicks.map(
      (tick) => `<path d="M${LEFT} ${y(tick)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 8, y(tick) + 4, tick, 'end')}`,
    ),
    ...xTicks.map((tick) => text(x(tick), BOTTOM + 18, tick)),
    text((LEFT + RIGHT) / 2, BOTTOM + 38, xLabel),
    `<g transform="rotate(-90)">${text(-(TOP + BOTTOM) / 2, 18, yLabel)}</g>`,
    ...Object.entries(series).map(([name, values], at) => {
      const line = values.map((value, i) => `${x(xs[i])} ${y(value)}`).join('L');
      const key = TOP + 20 * at;
      return `<path d="M${line}M${RIGHT + 16} ${key}h20" fill="none" stroke="${COLOURS[at]}" stroke-width="2"/>${text(RIGHT + 42, key + 4, name, 'start')}`;
    }),
    '</svg>\n',
  ].join('\n');
}
