import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  class: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Closes the open dialog. It has an entry in the history, so Back closes it too. */
export const closeDialog = (): void => document.querySelector<HTMLDialogElement>('dialog[open]')?.close();

export function Dialog({ label, onClose, children, ...look }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    history.pushState('dialog', '');
    addEventListener('popstate', onClose);
    return () => {
      removeEventListener('popstate', onClose);
      queueMicrotask(() => opener?.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={label} onClose={() => history.back()} {...look}>
      {children}
    </dialog>
  );
}
