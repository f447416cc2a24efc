import table from '../../../data/phrasebook.tsv?raw';

export interface BookPhrase {
  situation: string;
  /** By language. */
  texts: Record<string, string>;
  /** Other wordings of the Spanish: for a region, or `f` for a woman speaking. */
  variants: { label: string; text: string }[];
}

export const phrases: BookPhrase[] = table
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((row) => {
    const [situation, en, es, variants] = row.split('\t');
    const listed = variants ? variants.split(' | ').map((variant) => variant.split('=')) : [];
    return { situation, texts: { en, es }, variants: listed.map(([label, text]) => ({ label, text })) };
  });
