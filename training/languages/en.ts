import { wordSet } from '../../src/text/languages/rules.ts';
import type { CorpusRules } from './rules.ts';

const COMMAND_VERBS = wordSet(`accept add allow answer apply ask avoid be begin bite book breathe bring buy call
  cancel carry change charge check choose clean click close come confirm consult contact continue cook count cover
  cross cut dial do drink drive drop eat enjoy enter excuse explain fasten feel fill find finish follow forget
  forgive get give go grab hang have head help hold hurry imagine insert keep learn leave let lend lie lift listen
  lock look lower make mind mix move note open order park pass pay pick place play press pull push put raise read
  relax remember remove repeat reserve rest return rinse run save say scan search see select send set shake show
  shut sign sit sleep slow speak stand start stay step stop take talk tap tell think throw touch trust try turn
  type use visit wait wake walk wash watch wear write`);

const CLAUSE_START =
  /(?:^|[.,;:!?] |" ?)(?:(?:and|but|then|now|just|always|never|so) )*(please |don't |do not )?([a-z']+)( \S+)?/g;

export const en: CorpusRules = {
  commonWords: wordSet(`the of and to in is it you that was for on are with his her they at be this have from or
    had by not but what were we when your can there an she do how their if will i my would where don't it's i'm
    a as no me so all he up out has been him them about some please here go get like just very our us die do`),
  hurried: (text) => text.replace(/(?<=\p{L})'(?=\p{L})/gu, ''),
  speaksTo(text) {
    const lower = text.toLowerCase();
    const command = [...lower.matchAll(CLAUSE_START)].some(
      ([, opener, verb, next = '']) =>
        !/^ (?:i|we|you|they)\b/.test(next) && (opener ? !/^(?:i|we|you|they)$/.test(verb) : COMMAND_VERBS.has(verb)),
    );
    return { pronoun: /\b(?<!thank )you(?:r|rs|rself|rselves)?\b/.test(lower), command };
  },
};
