import type { JSX } from 'preact';
import { FORMS_OF_ADDRESS } from '../../text/languages/forms-of-address.ts';
import { settings } from '../settings/settings.ts';
import { Choice } from '../shared/choice.tsx';
import { useStore } from '../shared/store.ts';
import { strings } from '../strings/index.ts';

/** Tú or usted. Nothing for a language with one "you". */
export function FormalitySwitch({ language }: { language: string }): JSX.Element | null {
  const { formality } = useStore(settings);
  const forms = FORMS_OF_ADDRESS.get(language);
  if (!forms) return null;
  return (
    <Choice
      legend={strings.formality}
      language={language}
      options={[
        ['informal', forms.informal],
        ['formal', forms.formal],
      ]}
      value={formality}
      onChange={(chosen) => settings.change({ formality: chosen })}
    />
  );
}
