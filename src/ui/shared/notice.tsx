import type { ComponentChildren, JSX } from 'preact';
import type { DownloadProgress } from '../../offline/download.ts';
import { megabytes, strings } from '../strings/index.ts';

interface Props {
  text: string;
  /** A technical cause, in English. */
  detail?: string;
  problem?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Notice({ text, detail, problem, children }: Props): JSX.Element {
  return (
    <div class={problem ? 'notice problem' : 'notice'} role={problem ? 'alert' : 'note'}>
      <p>
        {text} {detail && <small lang="en">{detail}</small>}
      </p>
      {children}
    </div>
  );
}

export function ProgressNotice({ label, received, total }: DownloadProgress & { label: string }): JSX.Element {
  return (
    <label class="notice">
      {label}: {strings.outOf(megabytes(received), megabytes(total))}
      <progress value={received} max={total} />
    </label>
  );
}
