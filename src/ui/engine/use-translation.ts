import { proxy } from 'comlink';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Translated } from '../../offline/worker-api.ts';
import { unwrappedLines } from '../../text/lines.ts';
import { lineText } from '../../translator/result.ts';
import { settings } from '../settings/settings.ts';
import { useStore } from '../shared/store.ts';
import { engine, packStatus, recover } from './engine.ts';

export const MAX_CHARACTERS = 20_000;
/** Shorter text is done before progress could be read. */
const LONG_TEXT = 400;
const NOTHING: Translated = { lines: [], share: 1 };

export interface Request {
  /** Requests on one channel replace each other. */
  channel: string;
  text: string;
  from: string;
  to: string;
  split?: (text: string) => string[];
}

export interface Translation extends Translated {
  text: string;
  /** True while this is partial, or still an earlier request's. It stays on screen, so nothing flickers. */
  stale: boolean;
  /** Finished, and not empty. */
  settled: boolean;
  tooLong: boolean;
}

export function useTranslation({ channel, text, from, to, split = unwrappedLines }: Request): Translation {
  const { running } = useStore(packStatus);
  const { beam, formality } = useStore(settings);
  const tooLong = text.length > MAX_CHARACTERS;
  const options = { from, to, beam, formality };
  const request = JSON.stringify([text, options, running?.version, running?.backend]);
  const [{ answered, translated }, setResult] = useState({ answered: '', translated: NOTHING });

  // A layout effect, so that the worker starts on a keystroke before the next paint.
  useLayoutEffect(() => {
    if (text === '' || tooLong) return setResult({ answered: request, translated: NOTHING });
    let wanted = true;
    const show = (result: Translated | undefined): void => {
      if (!wanted || !result) return;
      // Partial results travel on a channel of their own, so one can arrive after the whole.
      wanted = result.share < 1;
      setResult({ answered: wanted ? '' : request, translated: result });
    };
    if (running) {
      engine()
        .api.translate(channel, split(text), options, text.length > LONG_TEXT ? proxy(show) : undefined)
        .then(show, (error: Error) => recover(error.message));
    }
    return () => {
      wanted = false;
    };
  }, [request]);

  const stale = answered !== request;
  const shown = stale && !running ? NOTHING : translated;
  const whole = useMemo(() => shown.lines.map(lineText).join('\n'), [shown]);
  return { ...shown, text: whole, stale, settled: !stale && whole.trim() !== '', tooLong };
}
