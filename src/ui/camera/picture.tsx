import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { strings } from '../strings/index.ts';
import type { Box } from './pieces.ts';

/** Places an element over a box, given in units of which the picture is `width` by `height`. */
export function placed({ x0, y0, x1, y1 }: Box, { width, height } = { width: 1, height: 1 }): Record<string, string> {
  const [across, down] = [width, height].map((whole) => (part: number) => `${(100 * part) / whole}%`);
  return { left: across(x0), top: down(y0), width: across(x1 - x0), height: down(y1 - y0) };
}

export function Picture({
  canvas,
  children,
}: {
  canvas: HTMLCanvasElement;
  children?: ComponentChildren;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(canvas), [canvas]);
  return (
    <div class="picture" style={{ '--shape': canvas.width / canvas.height }}>
      <div ref={frame} role="img" aria-label={strings.photo} />
      {children}
    </div>
  );
}
