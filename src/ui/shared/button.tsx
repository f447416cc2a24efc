import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  label: string;
  icon?: IconName;
  /** `quiet` and `round` show the icon alone. */
  look?: 'primary' | 'quiet' | 'round';
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => unknown;
}

export function Button({ label, icon, look, disabled, pressed, onClick }: Props): JSX.Element {
  const hidden = look === 'quiet' || look === 'round' ? label : undefined;
  return (
    <button
      type="button"
      class={look}
      aria-label={hidden}
      title={hidden}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {!hidden && label}
    </button>
  );
}

interface FileProps extends Pick<Props, 'label' | 'icon' | 'look'> {
  accept: string;
  capture?: 'environment';
  onFile: (file: File) => unknown;
}

export function FileButton({ label, icon, look, accept, capture, onFile }: FileProps): JSX.Element {
  return (
    <label class={`button ${look ?? ''}`}>
      {icon && <Icon name={icon} />}
      {label}
      <input
        type="file"
        accept={accept}
        capture={capture}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          // Emptied, so that choosing the same file again counts.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
