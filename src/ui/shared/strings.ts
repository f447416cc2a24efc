const en = {
  placeholder: 'Type or paste text',
  source: (language: string): string => `Text in ${language}`,
  translation: (language: string): string => `Translation into ${language}`,
  swap: 'Swap languages',
  clear: 'Clear',
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  tooLong: (limit: string): string => `This text is longer than ${limit} characters. Shorten it to translate it.`,
  starting: 'Starting…',
  downloading: (received: string, total: string): string => `Downloading the translator: ${received} of ${total}`,
  saving: 'Saving for offline use…',
  ready: 'Ready offline',
  retry: 'Try again',
  problems: {
    network: 'The translator is not on this device yet. Connect to the internet to download it.',
    server: 'The server could not send the translator.',
    damaged: 'The download was not the translator. If this network has a sign-in page, sign in first.',
    insecure: 'Bolsillo needs a secure (https) address.',
    engine: 'The translator could not run on this device.',
    packNotStored:
      'Not ready offline: the translator could not be saved. Free some storage, or leave private browsing.',
    appNotStored: 'Not ready offline: the app could not be saved. Check your connection, or leave private browsing.',
  },
  formality: 'Form of address',
  settings: 'Settings',
  close: 'Close',
  search: 'Search',
  beam: 'Best (beam)',
  greedy: 'Fastest (greedy)',
  engine: 'Engine',
  running: (backend: string): string => `Running on ${backend}.`,
  about: 'About',
  privacy: 'Your text never leaves this device. Translations can be wrong: confirm anything that affects your health.',
  pack: (version: string, size: string, licence: string): string =>
    `Model ${version}, ${size}. Licence: ${licence}. Trained on:`,
};

const es: typeof en = {
  placeholder: 'Escriba o pegue un texto',
  source: (language) => `Texto en ${language}`,
  translation: (language) => `Traducción al ${language}`,
  swap: 'Intercambiar idiomas',
  clear: 'Borrar',
  copy: 'Copiar',
  copied: 'Copiado',
  copyFailed: 'No se pudo copiar',
  tooLong: (limit) => `Este texto tiene más de ${limit} caracteres. Acórtelo para traducirlo.`,
  starting: 'Iniciando…',
  downloading: (received, total) => `Descargando el traductor: ${received} de ${total}`,
  saving: 'Guardando para usar sin conexión…',
  ready: 'Listo sin conexión',
  retry: 'Reintentar',
  problems: {
    network: 'El traductor aún no está en este dispositivo. Conéctese a internet para descargarlo.',
    server: 'El servidor no pudo enviar el traductor.',
    damaged: 'Lo descargado no era el traductor. Si esta red pide iniciar sesión, hágalo primero.',
    insecure: 'Bolsillo necesita una dirección segura (https).',
    engine: 'El traductor no pudo funcionar en este dispositivo.',
    packNotStored:
      'No funcionará sin conexión: no se pudo guardar el traductor. Libere espacio o salga del modo privado.',
    appNotStored:
      'No funcionará sin conexión: no se pudo guardar la aplicación. Revise la conexión o salga del modo privado.',
  },
  formality: 'Tratamiento',
  settings: 'Ajustes',
  close: 'Cerrar',
  search: 'Búsqueda',
  beam: 'La mejor (haz)',
  greedy: 'La más rápida (voraz)',
  engine: 'Motor',
  running: (backend) => `Funcionando con ${backend}.`,
  about: 'Acerca de',
  privacy:
    'Su texto nunca sale de este dispositivo. Las traducciones pueden fallar: confirme todo lo que afecte a su salud.',
  pack: (version, size, licence) => `Modelo ${version}, ${size}. Licencia: ${licence}. Entrenado con:`,
};

export const browserLanguages: readonly string[] = navigator.languages.map((tag) => tag.split('-')[0]);

const TRANSLATIONS = { en, es };
export const locale = (browserLanguages.find((language) => language in TRANSLATIONS) ??
  'en') as keyof typeof TRANSLATIONS;
export const strings = TRANSLATIONS[locale];

export function languageName(code: string): string {
  return new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}\u00a0MB`;
}
