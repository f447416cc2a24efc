import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Line } from '../../translator/result.ts';
import { strings } from '../strings/index.ts';

/** As few nodes as can be, because a long text has thousands of words. */
function marked(lines: readonly Line[]): ComponentChildren[] {
  const nodes: ComponentChildren[] = [];
  let plain = '';
  for (const part of lines.flatMap((line, index) => (index > 0 ? ['\n', ...line] : line))) {
    const { text, words } = typeof part === 'string' ? { text: part, words: [] } : part;
    let done = 0;
    for (const { start, end } of words) {
      nodes.push(plain + text.slice(done, start), <mark title={strings.doubtfulWord}>{text.slice(start, end)}</mark>);
      [plain, done] = ['', end];
    }
    plain += text.slice(done);
  }
  return [...nodes, plain];
}

/** A translation, with a quiet mark on its doubtful words. */
export function MarkedText({ lines }: { lines: readonly Line[] }): JSX.Element {
  return useMemo(() => <>{marked(lines)}</>, [lines]);
}
