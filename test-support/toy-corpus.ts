import type { Pair } from '../training/corpus/pair.ts';

const THINGS = Object.entries({
  boat: 'bateau',
  train: 'wagon',
  book: 'livre',
  hat: 'chapeau',
  bed: 'lit',
  bag: 'sac',
});
const COLOURS = Object.entries({ red: 'rouge', green: 'vert', black: 'noir', white: 'blanc', blue: 'bleu' });

/** A language small enough to learn in seconds. It is English and French, for which the project has no rules. */
export const TOY_PAIRS: Pair[] = THINGS.flatMap(([thing, chose]) =>
  COLOURS.flatMap(([colour, couleur]): Pair[] => [
    [`I see the ${colour} ${thing}.`, `Je vois le ${chose} ${couleur}.`],
    [`Where is the ${colour} ${thing}?`, `Où est le ${chose} ${couleur}?`],
    [`The ${colour} ${thing} costs 25 euros.`, `Le ${chose} ${couleur} coûte 25 euros.`],
  ]),
);

const isDev = (_: Pair, index: number): boolean => index % 11 === 2;
export const TOY_DEV: Pair[] = TOY_PAIRS.filter(isDev);
