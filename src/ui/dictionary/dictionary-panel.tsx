import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { otherLanguage } from '../../pack/model.ts';
import type { Entry } from '../../text/dictionary.ts';
import { engine, packStatus } from '../engine/engine.ts';
import { useStore } from '../shared/store.ts';
import { regionName, strings } from '../strings/index.ts';
import './dictionary.css';

interface Props {
  word: string;
  language: string;
  /** The user tapped the word, so even having no entry is an answer. */
  asked: boolean;
}

const labelled = (labels: Record<string, string>, code?: string): string | undefined => code && labels[code];

function EntryView({ entry, from, to }: { entry: Entry; from: string; to: string }): JSX.Element {
  const { headword, pos, gender, senses } = entry;
  return (
    <>
      <h3>
        <span lang={from}>{headword}</span>{' '}
        <small>
          {[labelled(strings.partsOfSpeech, pos), labelled(strings.genders, gender)].filter(Boolean).join(', ')}
        </small>
      </h3>
      <ol>
        {senses.map(({ text, gender, cue, regions }, index) => (
          <li key={index}>
            <span lang={to}>{text}</span> {cue && <small lang="en">({cue}) </small>}
            <small>{[labelled(strings.genders, gender), ...regions.map(regionName)].filter(Boolean).join(', ')}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

export function DictionaryPanel({ word, language, asked }: Props): JSX.Element | null {
  const { running } = useStore(packStatus);
  const [found, setFound] = useState<{ word: string; language: string; entries: Entry[] }>();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (running)
      engine()
        .api.lookUp(word, language)
        .then((entries) => setFound({ word, language, entries }));
  }, [word, language, running?.version]);
  useEffect(() => {
    if (asked) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [found]);

  if (!running || !found || (found.entries.length === 0 && !asked)) return null;
  const to = otherLanguage(running.languages, found.language);
  return (
    <section
      ref={panel}
      class="panel dictionary"
      data-testid="dictionary"
      aria-label={strings.dictionary}
      aria-live={asked ? 'polite' : 'off'}
    >
      {found.entries.map((entry) => (
        <EntryView key={entry.headword + entry.pos} entry={entry} from={found.language} to={to} />
      ))}
      {found.entries.length === 0 && <p>{strings.noEntry(found.word)}</p>}
    </section>
  );
}
