import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CAMERA_SIZE, hasCameraFiles, removeCameraFiles } from '../camera/camera-files.ts';
import { packStatus, withPacks } from '../engine/engine.ts';
import { settings } from '../settings/settings.ts';
import { Button, FileButton } from '../shared/button.tsx';
import { saveFile } from '../shared/save-file.ts';
import { useStore } from '../shared/store.ts';
import { verifyApp } from '../status/app-status.ts';
import { persistence, verifyEverything } from '../status/readiness.ts';
import { PackNotice } from '../status/status.tsx';
import { megabytes, strings } from '../strings/index.ts';

/** What is on the device, and the ways to check, move and remove it. */
export function StorageSection(): JSX.Element {
  const { running, stored } = useStore(packStatus);
  const { granted } = useStore(persistence);
  const [camera, setCamera] = useState(false);
  const [report, setReport] = useState('');
  const [confirming, setConfirming] = useState(false);
  useEffect(() => void hasCameraFiles().then(setCamera), [report]);

  const reporting = (work: () => Promise<string | false | undefined>) => async (): Promise<void> => {
    setReport(strings.working);
    setReport((await work()) || '');
  };
  const verify = reporting(async () => (await verifyEverything()) && strings.verified);
  const checkForUpdate = reporting(async () => {
    const [failure] = await Promise.all([withPacks((packs) => packs.checkForUpdate()), verifyApp()]);
    if (failure) return failure.problem !== 'newer' && strings.problems[failure.problem];
    return strings.checked;
  });
  const save = reporting(async () => {
    const archive = await withPacks((packs) => packs.archive());
    if (archive) saveFile(archive, `bolsillo-${running?.version}.zip`);
    return false;
  });
  const install = (file: File): Promise<void> =>
    reporting(async () => {
      const { failure } = await withPacks((packs) => packs.installArchive(file));
      if (!failure) settings.change({ packRemoved: false });
      return !failure && strings.installed;
    })();
  const remove = async (): Promise<void> => {
    setConfirming(false);
    settings.change({ packRemoved: true });
    await withPacks((packs) => packs.remove());
  };

  return (
    <section data-testid="storage">
      <h3>{strings.storage}</h3>
      <dl>
        <dt>{strings.translator}</dt>
        <dd data-testid="pack-version">
          {running && stored ? `${running.version}, ${megabytes(running.size)}` : strings.absent}
        </dd>
        <dt>{strings.textReader}</dt>
        <dd>{camera ? megabytes(CAMERA_SIZE) : strings.absent}</dd>
      </dl>
      {stored && granted !== undefined && <p>{granted ? strings.persistent : strings.mayBeErased}</p>}
      <PackNotice />
      <div class="buttons">
        <Button label={strings.verify} onClick={verify} />
        <Button label={strings.checkForUpdate} disabled={!stored} onClick={checkForUpdate} />
        <Button label={strings.saveToFile} disabled={!stored} onClick={save} />
        <FileButton label={strings.installFromFile} accept=".zip,application/zip" onFile={install} />
        <Button
          label={confirming ? strings.confirmRemove : strings.removePack}
          disabled={!stored}
          onClick={confirming ? remove : () => setConfirming(true)}
        />
        {camera && (
          <Button label={strings.removeReader} onClick={reporting(() => removeCameraFiles().then(() => false))} />
        )}
      </div>
      <p role="status">{report}</p>
    </section>
  );
}
