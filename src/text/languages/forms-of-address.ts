/** The languages that have two ways to say "you". Apart from their other rules, which the page does not load. */
export const FORMS_OF_ADDRESS: ReadonlyMap<string, { formal: string; informal: string }> = new Map([
  ['es', { formal: 'usted', informal: 'tú' }],
]);
