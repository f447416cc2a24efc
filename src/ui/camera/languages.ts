/** The languages that photos can be read in, and Tesseract's names for them. The build ships the data of each. */
export const TESSERACT_NAMES: Record<string, string> = { en: 'eng', es: 'spa' };
