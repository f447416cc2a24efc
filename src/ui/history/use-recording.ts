import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../settings/settings.ts';
import { isRevision } from './is-revision.ts';
import { changeEntries, keyOf, type Phrase } from './store.ts';

const PAUSE_MS = 1500;

/** Writes what one box translates into the history: one entry for a text, however many pauses it was typed in. */
class Recorder {
  pending?: Phrase;
  /** The entry that this box added last, unless it was there before. */
  private added?: Phrase;
  private writing: Promise<unknown> = Promise.resolve();

  /** With `last`, the text is finished, and nothing later replaces its entry. */
  flush(last = false): void {
    const phrase = settings.value.keepHistory ? this.pending : undefined;
    this.pending = undefined;
    this.writing = this.writing
      .then(() => phrase && this.write(phrase))
      // The history screen says so when this device stores nothing.
      .catch(() => {})
      .then(() => {
        if (last) this.added = undefined;
      });
  }

  private write(phrase: Phrase): Promise<void> {
    const { added } = this;
    const same = added && String(keyOf(added)) === String(keyOf(phrase));
    const revised = added && !same && added.from === phrase.from && isRevision(added.source, phrase.source);
    return changeEntries(revised ? [added, phrase] : [phrase], (stored, each) => {
      if (each !== phrase) return stored?.saved ? stored : undefined;
      this.added = stored && !same ? undefined : phrase;
      return { time: Date.now(), saved: Boolean(stored?.saved) };
    });
  }
}

/** `settled` says that the phrase's translation is of its source, and is worth keeping. */
export function useRecording(phrase: Phrase, settled: boolean): void {
  const recorder = useRef(new Recorder()).current;
  const { from, source, translation } = phrase;
  // Text that was there when the screen opened is in the history already, or was deleted from it.
  const untouched = useRef<string | undefined>(source);
  useLayoutEffect(() => {
    if (source === untouched.current) return;
    untouched.current = undefined;
    const { pending } = recorder;
    const shortened = source !== '' && pending?.source.startsWith(source);
    if (source === '' || (pending && !shortened && (pending.from !== from || !isRevision(pending.source, source))))
      recorder.flush(true);
    if (!settled) return;
    // Deleting from the end leaves stubs that nobody meant to say.
    if (shortened && pending?.source !== source) recorder.pending = source.length < 3 ? undefined : phrase;
    else recorder.pending = phrase;
    const timer = setTimeout(() => recorder.flush(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [from, source, translation, settled]);
  useEffect(() => {
    const flush = (): void => recorder.flush();
    document.addEventListener('visibilitychange', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      flush();
    };
  }, []);
}
