import { Store } from '../shared/store.ts';

/** The photo for the camera screen to read. It is held in memory only. */
export const chosenPhoto = new Store<{ file?: Blob }>({});

/** Takes the image from a paste, if it has one and no text. */
export function takePastedPhoto({ clipboardData }: ClipboardEvent): boolean {
  const file = [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
  if (!file || clipboardData?.getData('text/plain')) return false;
  chosenPhoto.replace({ file });
  return true;
}
