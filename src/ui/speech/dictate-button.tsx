import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../shared/button.tsx';
import { toast } from '../shared/toast.tsx';
import { languageName, strings } from '../strings/index.ts';

interface Recognition {
  lang: string;
  processLocally: boolean;
  interimResults: boolean;
  onresult: (event: { results: SpeechRecognitionResultList }) => void;
  onerror: (event: { error: string }) => void;
  onend: () => void;
  start(): void;
  stop(): void;
}

const { SpeechRecognition } = window as {
  SpeechRecognition?: {
    new (): Recognition;
    available?: (options: { langs: string[]; processLocally: true }) => Promise<string>;
  };
};

/** A tag for the language that the browser recognises on the device. Without that promise it may upload the audio. */
async function localTag(language: string): Promise<string | undefined> {
  const usual = `${language}-${new Intl.Locale(language).maximize().region}`;
  for (const tag of [...navigator.languages.filter((each) => each.startsWith(`${language}-`)), usual]) {
    if ((await SpeechRecognition?.available?.({ langs: [tag], processLocally: true })) === 'available') return tag;
  }
}

export function DictateButton({
  language,
  onText,
}: {
  language: string;
  onText: (text: string) => void;
}): JSX.Element | null {
  const [tag, setTag] = useState<string>();
  const [listening, setListening] = useState<Recognition>();
  useEffect(() => void localTag(language).then(setTag, () => {}), [language]);
  useEffect(() => () => listening?.stop(), [listening]);
  if (!tag || !SpeechRecognition) return null;

  const start = (): void => {
    const recognition = Object.assign(new SpeechRecognition(), {
      lang: tag,
      processLocally: true,
      interimResults: true,
    });
    recognition.onresult = ({ results }) => onText(Array.from(results, (result) => result[0].transcript).join(''));
    recognition.onerror = ({ error }) => toast(error === 'not-allowed' ? strings.microphoneDenied : strings.notHeard);
    recognition.onend = () => setListening(undefined);
    recognition.start();
    setListening(recognition);
  };
  return (
    <Button
      label={strings.dictate(languageName(language))}
      icon="microphone"
      look="quiet"
      pressed={Boolean(listening)}
      onClick={listening ? () => setListening(undefined) : start}
    />
  );
}
