import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shared/button.tsx';
import { strings } from '../strings/index.ts';
import { Picture, placed } from './picture.tsx';
import type { Box } from './pieces.ts';

const SMALLEST = 0.05;
const KEY_STEP = 0.05;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** A frame over the photo, whose two corners move by dragging or by the arrow keys. */
export function Cropper({
  photo,
  start,
  onCrop,
}: {
  photo: HTMLCanvasElement;
  start: Box;
  onCrop: (crop: Box) => void;
}): JSX.Element {
  const [box, setBox] = useState(start);
  const move = (corner: number, x: number, y: number): void =>
    setBox(
      corner === 0
        ? { ...box, x0: clamp(x, 0, box.x1 - SMALLEST), y0: clamp(y, 0, box.y1 - SMALLEST) }
        : { ...box, x1: clamp(x, box.x0 + SMALLEST, 1), y1: clamp(y, box.y0 + SMALLEST, 1) },
    );
  const handle = (label: string, corner: number): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const { left, top, width, height } = photo.getBoundingClientRect();
        if (currentTarget.hasPointerCapture(pointerId))
          move(corner, (clientX - left) / width, (clientY - top) / height);
      }}
      onKeyDown={(event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        const [[dx, dy], [x, y]] = [ARROWS[event.key], corner === 0 ? [box.x0, box.y0] : [box.x1, box.y1]];
        move(corner, x + KEY_STEP * dx, y + KEY_STEP * dy);
      }}
    />
  );
  return (
    <>
      <Picture canvas={photo}>
        <div class="crop" style={placed(box)}>
          {strings.corners.map(handle)}
        </div>
      </Picture>
      <Button label={strings.readCrop} look="primary" onClick={() => onCrop(box)} />
    </>
  );
}
