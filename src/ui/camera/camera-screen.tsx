import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, FileButton } from '../shared/button.tsx';
import { Choice } from '../shared/choice.tsx';
import { Icon } from '../shared/icon.tsx';
import { Notice } from '../shared/notice.tsx';
import { useStore } from '../shared/store.ts';
import { languageName, strings } from '../strings/index.ts';
import { useOwnDirection } from '../translate/draft.ts';
import { hasCameraFiles } from './camera-files.ts';
import { chosenPhoto } from './chosen-photo.ts';
import { Cropper } from './cropper.tsx';
import type { Reading } from './frame.ts';
import { openPhoto, WHOLE } from './photo.ts';
import { Picture } from './picture.tsx';
import { readPhoto, stopReader } from './read-photo.ts';
import { ReaderDownload } from './reader-download.tsx';
import { ReadingView } from './reading-view.tsx';
import './camera.css';

/** The outcome of `work`, which runs again when `inputs` change. Empty until then. */
function useOutcome<Value>(work: () => Promise<Value>, inputs: readonly unknown[]): { value?: Value; error?: string } {
  const [outcome, setOutcome] = useState<{ inputs?: readonly unknown[]; value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    work().then(
      (value) => wanted && setOutcome({ inputs, value }),
      (error) => wanted && setOutcome({ inputs, error: String(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return outcome.inputs?.every((input, at) => input === inputs[at]) ? outcome : {};
}

function PhotoView({ photo, from, to }: { photo: HTMLCanvasElement; from: string; to: string }): JSX.Element {
  const [crop, setCrop] = useState(WHOLE);
  const [cropping, setCropping] = useState(false);
  const read = (): Promise<Reading> =>
    readPhoto(photo, crop, from).catch((error) => {
      stopReader();
      throw error;
    });
  const { value: reading, error } = useOutcome(read, [crop, from]);
  if (cropping)
    return <Cropper photo={photo} start={crop} onCrop={(chosen) => [setCrop(chosen), setCropping(false)]} />;
  if (reading?.pieces.length)
    return <ReadingView reading={reading} from={from} to={to} onCrop={() => setCropping(true)} />;
  return (
    <>
      {reading || error ? (
        <Notice problem text={error ? strings.readerFailed : strings.illegible} detail={error}>
          <Button label={strings.crop} icon="crop" onClick={() => setCropping(true)} />
        </Notice>
      ) : (
        <label class="notice">
          {strings.reading}
          <progress />
        </label>
      )}
      <Picture canvas={photo} />
    </>
  );
}

export function CameraScreen(): JSX.Element | null {
  const { from: own, to: local } = useOwnDirection();
  const [from, setFrom] = useState(local);
  const { file } = useStore(chosenPhoto);
  const [downloads, setDownloads] = useState(0);
  const installed = useOutcome(hasCameraFiles, [downloads]).value;
  const photo = useOutcome(async () => file && openPhoto(file), [file]);
  useEffect(() => stopReader, []);

  if (installed === undefined) return null;
  const invitation = (
    <p class="aside invitation">
      <Icon name="camera" />
      {strings.photoAdvice}
    </p>
  );
  if (!installed)
    return (
      <>
        {invitation}
        <ReaderDownload onDone={() => setDownloads(downloads + 1)} />
      </>
    );
  const choose = (chosen: File): void => chosenPhoto.replace({ file: chosen });
  return (
    <>
      <Choice
        legend={strings.photoLanguage}
        options={[local, own].map((each) => [each, languageName(each)])}
        value={from}
        onChange={setFrom}
      />
      {photo.error && <Notice problem text={strings.notPhoto} />}
      {photo.value && <PhotoView photo={photo.value} from={from} to={from === own ? local : own} />}
      {!file && invitation}
      <div class="actions sources">
        <FileButton label={strings.choosePhoto} icon="photo" accept="image/*" onFile={choose} />
        <FileButton
          label={strings.takePhoto}
          icon="camera"
          look="primary"
          accept="image/*"
          capture="environment"
          onFile={choose}
        />
      </div>
    </>
  );
}
