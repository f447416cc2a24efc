import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { settings } from '../settings/settings.ts';
import { Button, FileButton } from '../shared/button.tsx';
import { Choice } from '../shared/choice.tsx';
import { Notice } from '../shared/notice.tsx';
import { PhraseRow } from '../shared/phrase-row.tsx';
import { saveFile } from '../shared/save-file.ts';
import { matcher, SearchBox, searchable } from '../shared/search.tsx';
import { useStore } from '../shared/store.ts';
import { toast } from '../shared/toast.tsx';
import { strings } from '../strings/index.ts';
import { fromHistoryFile, toHistoryFile } from './history-file.ts';
import { changeEntries, type HistoryEntry, keyOf, mergeEntries, readEntries, revision } from './store.ts';

const PAGE = 30;

type Indexed = HistoryEntry & { words: string };

function useEntries(onFailure: (error: Error) => void): Indexed[] | undefined {
  const { count } = useStore(revision);
  const [entries, setEntries] = useState<Indexed[]>();
  const index = (entry: HistoryEntry): Indexed => ({
    ...entry,
    words: searchable(`${entry.source} ${entry.translation}`),
  });
  useEffect(() => void readEntries().then((read) => setEntries(read.map(index)), onFailure), [count]);
  return entries;
}

export function HistoryScreen(): JSX.Element {
  const [failure, setFailure] = useState<{ text: string; detail: string }>();
  const failed =
    (text: string) =>
    ({ message }: Error): void =>
      setFailure({ text, detail: message });
  const unavailable = failed(strings.historyUnavailable);
  const entries = useEntries(unavailable);
  const { keepHistory } = useStore(settings);
  const [onlySaved, setOnlySaved] = useState(false);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);

  const matches = matcher(query);
  const found = entries?.filter(({ saved, words }) => (saved || !onlySaved) && matches(words)) ?? [];
  const unsaved = entries?.filter(({ saved }) => !saved) ?? [];
  const remove = (doomed: readonly HistoryEntry[]): Promise<void> =>
    // A phrase that another tab has saved since the list was read is spared.
    changeEntries(doomed, (stored, { saved }) => (stored?.saved && !saved ? stored : undefined)).then(
      () => toast(strings.deleted(doomed.length), () => mergeEntries(doomed).catch(unavailable)),
      unavailable,
    );
  const importFile = async (file: File): Promise<void> => {
    setFailure(undefined);
    const imported = await fromHistoryFile(file).catch(failed(strings.notHistory));
    if (imported) await mergeEntries(imported).then(() => toast(strings.imported(imported.length)), unavailable);
  };
  const exportFile = (): Promise<void> =>
    readEntries().then((all) => saveFile(toHistoryFile(all), 'bolsillo-history.json'), unavailable);

  return (
    <>
      <SearchBox label={strings.searchHistory} value={query} onInput={setQuery} />
      <Choice
        legend={strings.screens.history}
        options={[
          [false, strings.recent],
          [true, strings.saved],
        ]}
        value={onlySaved}
        onChange={setOnlySaved}
      />
      {failure && <Notice problem {...failure} />}
      <ul class="list" data-testid="history">
        {found.slice(0, shown).map((entry) => (
          <PhraseRow key={String(keyOf(entry))} phrase={entry}>
            <Button label={strings.delete} icon="delete" look="quiet" onClick={() => remove([entry])} />
          </PhraseRow>
        ))}
      </ul>
      {found.length > shown && <Button label={strings.more} onClick={() => setShown(4 * shown)} />}
      <p class="aside" role="status">
        {entries &&
          found.length === 0 &&
          (query ? strings.nothingFound : onlySaved ? strings.noneSaved : strings.noHistory)}
      </p>
      <details>
        <summary>{strings.manageHistory}</summary>
        <label class="switch">
          <input
            type="checkbox"
            checked={keepHistory}
            onChange={() => settings.change({ keepHistory: !keepHistory })}
          />
          {strings.keepHistory}
        </label>
        <div class="actions">
          <Button label={strings.export} disabled={!entries?.length} onClick={exportFile} />
          <FileButton label={strings.import} accept=".json,application/json" onFile={importFile} />
          <Button label={strings.deleteHistory} disabled={unsaved.length === 0} onClick={() => remove(unsaved)} />
        </div>
      </details>
    </>
  );
}
