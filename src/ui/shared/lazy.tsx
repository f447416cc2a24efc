import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { acceptAppUpdate } from '../status/app-status.ts';
import { strings } from '../strings/index.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** A component whose code loads when it is first shown. That fails in an old tab once a new release has taken over. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading');
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState('loaded');
        },
        () => setState('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return state === 'failed' ? (
      <Notice problem text={strings.notLoaded}>
        <Button label={strings.reload} onClick={acceptAppUpdate} />
      </Notice>
    ) : null;
  };
}
