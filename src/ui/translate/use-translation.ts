import { useLayoutEffect, useState } from 'preact/hooks';
import type { TranslateOptions } from '../../translator/options.ts';
import type { Engine } from './use-engine.ts';

export interface Translation {
  text: string;
  /** True while `text` still belongs to an earlier request. It stays on screen, so nothing flickers. */
  stale: boolean;
}

export function useTranslation(engine: Engine, text: string, options: TranslateOptions): Translation {
  const request = JSON.stringify([text, options]);
  const [result, setResult] = useState({ request: '', text: '' });

  // A layout effect, so that the worker starts on a keystroke before the next paint.
  useLayoutEffect(() => {
    if (text === '') return setResult({ request, text: '' });
    let wanted = true;
    if (engine.state === 'ready') {
      engine.translate(text, options).then((translated) => {
        if (wanted && translated !== undefined) setResult({ request, text: translated });
      });
    }
    return () => {
      wanted = false;
    };
  }, [engine, request]);

  const stale = result.request !== request;
  return { text: stale && engine.state !== 'ready' ? '' : result.text, stale };
}
