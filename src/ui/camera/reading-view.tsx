import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslation } from '../engine/use-translation.ts';
import { Button } from '../shared/button.tsx';
import { TextBox } from '../shared/text-box.tsx';
import { languageName, strings } from '../strings/index.ts';
import { MarkedText } from '../translate/marked-text.tsx';
import type { Reading } from './frame.ts';
import { Picture, placed } from './picture.tsx';
import type { Piece } from './pieces.ts';

/** A letter's width, as a share of the type size. */
const LETTER = 0.56;
/** A translation may run this much wider than the text that it covers. */
const SPILL = 1.15;

function Label({
  piece: { box, rows },
  text,
  picture,
}: {
  piece: Piece;
  text: string;
  picture: HTMLCanvasElement;
}): JSX.Element {
  const size = Math.min((box.y1 - box.y0) / rows, (SPILL * (box.x1 - box.x0) * rows) / (LETTER * text.length));
  const { width, height, ...corner } = placed(box, picture);
  const fit = rows > 1 ? { width } : { minWidth: width, whiteSpace: 'nowrap' };
  return (
    <span
      class="label"
      style={{ ...corner, ...fit, minHeight: height, fontSize: `${(100 * size) / picture.width}cqw` }}
    >
      {text}
    </span>
  );
}

/** The translation laid over the photo, and below it as text whose source can be corrected. */
export function ReadingView({
  reading: { picture, pieces },
  from,
  to,
  onCrop,
}: {
  reading: Reading;
  from: string;
  to: string;
  onCrop: () => void;
}): JSX.Element {
  const [text, setText] = useState(pieces.map((piece) => piece.text).join('\n'));
  const [original, setOriginal] = useState(false);
  const translation = useTranslation({ channel: 'camera', text, from, to, split: (whole) => whole.split('\n') });
  const lines = translation.text.split('\n');
  // Once lines are added or removed, they no longer say where they belong.
  // A price stays uncovered, so that the photo itself shows it, however it was read.
  const overlaid = !original && lines.length === pieces.length;
  return (
    <>
      <Picture canvas={picture}>
        <div lang={to} aria-hidden="true" data-testid="overlay">
          {overlaid &&
            pieces.map(
              (piece, at) =>
                lines[at] &&
                lines[at] !== piece.text && <Label key={at} piece={piece} text={lines[at]} picture={picture} />,
            )}
        </div>
      </Picture>
      <div class="actions">
        <Button label={strings.original} pressed={original} onClick={() => setOriginal(!original)} />
        <Button label={strings.crop} icon="crop" onClick={onCrop} />
      </div>
      <section class="card">
        <h2>{languageName(to)}</h2>
        <output
          data-testid="photo-translation"
          lang={to}
          aria-label={strings.translation(languageName(to))}
          aria-busy={translation.stale}
        >
          <MarkedText lines={translation.lines} />
        </output>
      </section>
      <section class="card">
        <h2>{strings.textRead}</h2>
        <TextBox testId="photo-text" language={from} value={text} onInput={setText} />
      </section>
    </>
  );
}
