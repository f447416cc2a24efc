import type { JSX } from 'preact';
import { downloadPack, packStatus } from '../engine/engine.ts';
import { InstallAdvice } from '../install/install.tsx';
import { settings } from '../settings/settings.ts';
import { Button } from '../shared/button.tsx';
import { Icon } from '../shared/icon.tsx';
import { Notice, ProgressNotice } from '../shared/notice.tsx';
import { useStore } from '../shared/store.ts';
import { megabytes, strings } from '../strings/index.ts';
import { acceptAppUpdate, appStatus } from './app-status.ts';
import { persistence, verifyEverything } from './readiness.ts';
import './status.css';

/** Says "ready offline" only when the pack is stored and running, and the app is cached. */
export function Badge(): JSX.Element {
  const { running, stored, failure, offer, progress } = useStore(packStatus);
  const { cached } = useStore(appStatus);
  if (running && stored && cached) {
    return (
      <p class="badge ready" role="status" data-testid="offline-ready">
        <Icon name="check" />
        {strings.ready}
      </p>
    );
  }
  const stuck = cached === false || (!stored && !progress && (failure ?? offer));
  return <p class="badge">{stuck ? strings.notReady : (running ?? progress) ? strings.saving : strings.starting}</p>;
}

export function PackNotice(): JSX.Element | null {
  const { running, stored, failure, offer, progress } = useStore(packStatus);
  const { packRemoved } = useStore(settings);
  if (progress) return <ProgressNotice label={strings.downloading} {...progress} />;
  if (failure) {
    const { problem, detail } = failure;
    const consequence = stored ? strings.keptWorking : running ? strings.notStored : strings.notInstalled;
    const retry = stored && offer ? downloadPack : verifyEverything;
    return (
      <Notice problem text={`${consequence} ${strings.problems[problem]}`} detail={detail}>
        <Button label={strings.retry} onClick={retry} />
      </Notice>
    );
  }
  if (stored && offer) {
    return (
      <Notice text={strings.modelUpdate(megabytes(offer.size))}>
        <Button label={strings.updateModel} onClick={downloadPack} />
      </Notice>
    );
  }
  if (stored || !(offer || packRemoved)) return null;
  return (
    <Notice
      text={`${packRemoved ? strings.removed : strings.metered} ${offer ? strings.takes(megabytes(offer.size)) : ''}`}
    >
      <Button label={strings.download} look="primary" onClick={downloadPack} />
    </Notice>
  );
}

/** What the user should know or decide about the pack and the app. */
export function Notices(): JSX.Element {
  const { stored, failure } = useStore(packStatus);
  const { cached, update } = useStore(appStatus);
  const { granted } = useStore(persistence);
  const { evictionNoted } = useStore(settings);
  return (
    <div class="notices">
      <PackNotice />
      {cached === false && stored && !failure && (
        <Notice problem text={strings.appNotStored}>
          <Button label={strings.retry} onClick={verifyEverything} />
        </Notice>
      )}
      {update && (
        <Notice text={strings.appUpdate}>
          <Button label={strings.reload} onClick={acceptAppUpdate} />
        </Notice>
      )}
      {stored && granted === false && !evictionNoted && (
        <Notice text={strings.mayBeErased}>
          <Button
            label={strings.dismiss}
            icon="clear"
            look="quiet"
            onClick={() => settings.change({ evictionNoted: true })}
          />
          <InstallAdvice />
        </Notice>
      )}
    </div>
  );
}
