/** The longest piece to hand a voice: some stop in the middle of a long one. */
const PIECES = /.{1,200}(?=\s|$)|\S+/gs;

/** Some browsers list their voices only a while after they are first asked. */
window.speechSynthesis?.getVoices();

/** Tags come as es-ES, es_ES or spa-ESP. */
function languageOf({ lang }: SpeechSynthesisVoice): string | undefined {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(lang)?.[0];
  return code && new Intl.Locale(code).language;
}

/** Gives false if the device has no offline voice that works. Other voices would send the text to a server. */
export async function speak(text: string, language: string, rate: number): Promise<boolean> {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  stopSpeaking();
  for (const voice of voices.filter((each) => each.localService && languageOf(each) === language)) {
    const pieces = (text.match(PIECES) ?? []).map(
      (piece) =>
        new Promise<boolean>((resolve) => {
          const utterance = Object.assign(new SpeechSynthesisUtterance(piece), { voice, lang: voice.lang, rate });
          utterance.onend = () => resolve(true);
          // Android lists voices that are not installed, and they fail here.
          utterance.onerror = ({ error }) => resolve(error === 'canceled' || error === 'interrupted');
          speechSynthesis.speak(utterance);
        }),
    );
    if ((await Promise.all(pieces)).every(Boolean)) return true;
  }
  return false;
}

export function stopSpeaking(): void {
  window.speechSynthesis?.cancel();
}
