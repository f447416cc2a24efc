import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../shared/choice.tsx';
import { PhraseRow } from '../shared/phrase-row.tsx';
import { matcher, SearchBox, searchable } from '../shared/search.tsx';
import { show } from '../show/show.tsx';
import { regionName, strings } from '../strings/index.ts';
import { useOwnDirection } from '../translate/draft.ts';
import { type BookPhrase, phrases } from './phrases.ts';

const MOST_FOUND = 60;
const indexed = phrases.map((phrase) => ({
  ...phrase,
  words: searchable([...Object.values(phrase.texts), ...phrase.variants.map(({ text }) => text)].join(' ')),
}));

function Row({ texts, variants, from }: BookPhrase & { from: string }): JSX.Element {
  const to = from === 'es' ? 'en' : 'es';
  const phrase = { from, to, source: texts[from] ?? texts.en, translation: texts[to] };
  const below = (to === 'es' ? variants : []).map(({ label, text }) => (
    <button type="button" class="variant" key={label} onClick={() => show({ ...phrase, translation: text })}>
      <small>{label === 'f' ? strings.womanSpeaking : regionName(label)}</small> <span lang={to}>{text}</span>
    </button>
  ));
  return <PhraseRow phrase={phrase} below={below} />;
}

export function PhrasebookScreen(): JSX.Element {
  const { from } = useOwnDirection();
  const [situation, setSituation] = useState('emergency');
  const [query, setQuery] = useState('');
  const searching = query.trim() !== '';
  const matches = matcher(query);
  const listed = searching
    ? indexed.filter(({ words }) => matches(words)).slice(0, MOST_FOUND)
    : indexed.filter((phrase) => phrase.situation === situation);
  return (
    <>
      <SearchBox label={strings.searchPhrases} value={query} onInput={setQuery} />
      {!searching && (
        <Choice
          legend={strings.situation}
          options={Object.entries(strings.situations)}
          value={situation}
          onChange={setSituation}
        />
      )}
      <ul class="list">
        {listed.map((phrase) => (
          <Row key={phrase.texts.en} {...phrase} from={from} />
        ))}
      </ul>
      <p class="aside" role="status">
        {listed.length === 0 ? strings.nothingFound : strings.modelWritten}
      </p>
    </>
  );
}
