import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DownloadProgress } from '../../offline/download.ts';
import { type Failure, failureOf } from '../../offline/problems.ts';
import { Button } from '../shared/button.tsx';
import { Notice, ProgressNotice } from '../shared/notice.tsx';
import { megabytes, strings } from '../strings/index.ts';
import { CAMERA_SIZE, downloadCameraFiles } from './camera-files.ts';

/** Offers the text reader, with its size, and downloads it. */
export function ReaderDownload({ onDone }: { onDone: () => void }): JSX.Element {
  const [{ progress, failure }, setState] = useState<{ progress?: DownloadProgress; failure?: Failure }>({});
  const download = (): Promise<void> =>
    downloadCameraFiles((reached) => setState({ progress: reached })).then(onDone, (error) =>
      setState({ failure: failureOf(error) }),
    );
  if (progress) return <ProgressNotice label={strings.downloadingReader} {...progress} />;
  return (
    <>
      <Notice text={strings.readerNeeded(megabytes(CAMERA_SIZE))}>
        <Button label={strings.download} look="primary" onClick={download} />
      </Notice>
      {failure && <Notice problem text={strings.problems[failure.problem]} detail={failure.detail} />}
    </>
  );
}
