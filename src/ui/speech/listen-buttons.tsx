import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shared/button.tsx';
import { toast } from '../shared/toast.tsx';
import { languageName, strings } from '../strings/index.ts';
import { speak, stopSpeaking } from './voices.ts';

const SLOW = 0.6;

/** Reads text aloud. The slow button appears once the text has been heard. */
export function ListenButtons({
  text,
  language,
  disabled,
}: {
  text: string;
  language: string;
  disabled?: boolean;
}): JSX.Element {
  const [speaking, setSpeaking] = useState(0);
  const [heard, setHeard] = useState<string>();
  const say = async (rate: number): Promise<void> => {
    setSpeaking((count) => count + 1);
    if (await speak(text, language, rate)) setHeard(text);
    else toast(strings.noVoice(languageName(language)));
    setSpeaking((count) => count - 1);
  };
  return (
    <>
      <Button
        label={speaking ? strings.stop : strings.listen}
        icon={speaking ? 'stop' : 'listen'}
        look="quiet"
        disabled={disabled && !speaking}
        onClick={speaking ? stopSpeaking : () => say(1)}
      />
      {(speaking > 0 || heard === text) && (
        <Button label={strings.slowly} icon="slow" look="quiet" onClick={() => say(SLOW)} />
      )}
    </>
  );
}
