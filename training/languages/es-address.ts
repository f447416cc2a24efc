import { wordSet } from '../../src/text/languages/rules.ts';
import { stripAccents } from '../../src/text/normalise.ts';
import { FORMS } from './es-verbs.ts';
import type { CorpusRules } from './rules.ts';

const INFORMAL_WORDS = wordSet(
  'tú tu tus te ti contigo tuyo tuya tuyos tuyas vos estás os vosotros vosotras vuestro vuestra vuestros vuestras',
);
const FORMAL_WORDS = wordSet('usted ud vd');
const PLURAL_WORDS = wordSet('ustedes uds vds');
const THIRD_PERSON_WORDS = wordSet('su sus le suyo suya suyos suyas');
/** After these, "compras" or "cuenta" is a noun. */
const BEFORE_NOUN = wordSet(
  'el un una unos unas mi mis su sus de del al en con sin por para estas esas estos esos muchas muchos',
);
const SHORT_COMMANDS = /^(?:di|haz|ve|vete|pon|ten|ven|sal|da|se(?=$))(?:me|nos|te)?(?:l[oae]s?)?$/;
const ATTACHED = /(?:me|nos|se)?(?:l[oae]s?)?$/;
const BEFORE_COMMAND = /^(?:(?:por favor|y|pero|luego|ahora|solo|siempre|nunca|no|me|nos|l[oae]s?|se(?= \S)) )*/;

/** Forms that only tú and vosotros have, whatever the verb. The look-aheads spare triste, parte and their like. */
const INFORMAL_ENDINGS = [
  /^(?!(?:ex|ins|cons|pers|res|as|des|tr|ch|contr|g|desg|b|alp|emp|emb)[ai]ste$)\p{L}+[ai]ste$/u, // fuiste
  /[áé]is$|steis$|[aei]rás$/, // coméis, comerás
  /^(?!(?:p|comp|rep|ap|desc|m|fu|su|mu|ins|conv?i|divi|advi|balu|estand)[ae]rte$)\p{L}+(?:[aei]r|[áé]ndo)te$/u, // ayudarte
  /[áéíó]\p{L}+[ae]te$/u, // siéntate
];
/** A word in -as or -es where a verb would stand: perhaps tú, of a verb that is not listed. */
const MAYBE_SECOND_PERSON = /(?:^|¿|\b(?:no|me|lo|le|nos|que|si|qué|cómo|dónde) )\p{L}{2,}[ae]s(?!\p{L})/u;
const IMPERSONAL = /\bse (?:puede|debe|dice|necesita)|\bhay que\b/;

/** The person of a clause's first verb, read as a command. */
function commandForm(clause: string): 'formal' | 'informal' | undefined {
  const verb = /^\p{L}+/u.exec(stripAccents(clause.replace(BEFORE_COMMAND, '')))?.[0] ?? '';
  const forms = [verb, verb.replace(ATTACHED, '')];
  if (/^de(?:me|nos|le)/.test(verb) || /^dé /.test(clause)) return 'formal';
  if (forms.some((form) => FORMS.subjunctive.has(form))) return 'formal';
  const opening = BEFORE_COMMAND.exec(clause)?.[0] ?? '';
  // After "no" every command is a subjunctive, so the ending tells the person even of a verb that is not listed.
  if (/(?:^| )(?:no|nunca) /.test(opening) && !FORMS.present.has(verb) && /^\p{L}{2,}[ae]s?$/u.test(verb)) {
    return verb.endsWith('s') ? 'informal' : 'formal';
  }
  // A tú command never follows "no" or a pronoun: that is a statement, as in "no funciona".
  if (/(?:^| )(?:no|nunca|me|nos|l[oae]s?|se) $/.test(opening)) return undefined;
  if (/^(?:es|esta|ha|va|para)$/.test(verb)) return undefined;
  return SHORT_COMMANDS.test(verb) || forms.some((form) => FORMS.present.has(form)) ? 'informal' : undefined;
}

/** Tú or usted. Verb forms count only when the translation confirms that someone is spoken to. */
export const spanishAddress: NonNullable<CorpusRules['address']> = (text, { pronoun, command }) => {
  const lower = text.toLowerCase();
  const words = lower.match(/\p{L}+/gu) ?? [];
  const any = (set: ReadonlySet<string>): boolean => words.some((word) => set.has(word));
  const verbs = words.filter((_, i) => !BEFORE_NOUN.has(words[i - 1]));
  const anyVerb = (set: ReadonlySet<string>): boolean => verbs.some((word) => set.has(stripAccents(word)));
  const clauses = lower.split(/[.,;:!¡"] ?/);
  const commands = command ? clauses.map(commandForm) : [];
  const spokenTo = pronoun || command;

  const informal =
    any(INFORMAL_WORDS) ||
    commands.includes('informal') ||
    (spokenTo &&
      (anyVerb(FORMS.secondPerson) || verbs.some((word) => INFORMAL_ENDINGS.some((ending) => ending.test(word)))));
  const formal = any(FORMAL_WORDS) || commands.includes('formal') || /^(?:disculpe|perdone|oiga)\b/.test(lower);
  if (informal) return formal && (any(FORMAL_WORDS) || !any(INFORMAL_WORDS)) ? undefined : 'informal';
  if (formal) return 'formal';
  if (any(PLURAL_WORDS)) return undefined;
  if (!spokenTo) return 'nobody';

  if (MAYBE_SECOND_PERSON.test(lower) || IMPERSONAL.test(lower) || anyVerb(FORMS.plural)) return undefined;
  const thirdPerson =
    any(THIRD_PERSON_WORDS) ||
    [FORMS.present, FORMS.subjunctive, FORMS.otherThird].some(anyVerb) ||
    verbs.some((word) => /^\p{L}{3,}ó$|r(?:le|lo|la)$/u.test(word));
  return pronoun && thirdPerson ? 'formal' : undefined;
};
