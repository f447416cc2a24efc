import { isPlainly } from '../text/language-guess.ts';
import { NewestWins } from '../translator/newest-wins.ts';
import type { TranslateOptions } from '../translator/options.ts';
import { DOUBT, type Line } from '../translator/result.ts';
import type { Translator } from '../translator/translator.ts';
import type { Translated } from './worker-api.ts';

const PARTIAL_EVERY_MS = 150;

function doubtsOnly(lines: readonly Line[]): Line[] {
  return lines.map((line) =>
    line.map((part) =>
      typeof part === 'string'
        ? part
        : { ...part, words: part.words.filter(({ confidence }) => confidence < DOUBT.word) },
    ),
  );
}

/** Serves the page's requests with whichever translator is current. */
export class TranslationService {
  private readonly channels = new Map<string, NewestWins>();

  constructor(private readonly current: () => Translator | undefined) {}

  translate(
    channel: string,
    lines: readonly string[],
    options: TranslateOptions,
    onPartial?: (partial: Translated) => void,
  ): Promise<Translated | undefined> {
    const requests = this.channels.get(channel) ?? new NewestWins();
    this.channels.set(channel, requests);
    const translator = this.current();
    return requests.run(
      async (pause) => {
        if (!translator) return undefined;
        let reported = performance.now();
        const translated = await translator.translateInDetail(lines, options, (share, soFar) => {
          if (performance.now() - reported > PARTIAL_EVERY_MS) {
            onPartial?.({ lines: doubtsOnly(soFar()), share });
            reported = performance.now();
          }
          return pause();
        });
        const knows = (word: string, language: string): boolean => translator.tokeniser.knows(word, language);
        return {
          lines: doubtsOnly(translated),
          share: 1,
          reversed: isPlainly(lines.join(' '), options.to, options.from, knows),
        };
      },
      () => translator === this.current(),
    );
  }
}
