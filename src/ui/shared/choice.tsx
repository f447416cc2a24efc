import type { JSX } from 'preact';

interface Props<Value> {
  legend: string;
  options: readonly (readonly [Value, string])[];
  /** Of the labels, if it is not the interface's. */
  language?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like one segmented switch. */
export function Choice<const Value>({ legend, language, options, value, onChange }: Props<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div lang={language}>
        {options.map(([option, label]) => (
          <label key={label}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
