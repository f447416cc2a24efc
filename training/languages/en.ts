import { wordSet } from '../../src/text/languages/rules.ts';
import { englishNumber } from './en-numbers.ts';
import { type CorpusRules, numeralMap } from './rules.ts';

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
  numerals: numeralMap(`one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12
    thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19
    twenty=20 thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 hundred=100
    thousand=1000 first=1st second=2nd third=3rd fourth=4th fifth=5th sixth=6th`),
  notNumeral:
    /\b(?:the|this|that|no|which|any|each|another|a \w+) one\b|\bone\b(?! \w)|\ba (?:second|hundred|thousand)|(?<!the |my |your )\bfirst\b/i,
  spellNumber: englishNumber,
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
