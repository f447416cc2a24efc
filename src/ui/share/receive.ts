import { SHARED } from '../../offline/messages.ts';
import { chosenPhoto } from '../camera/chosen-photo.ts';
import { draft } from '../translate/draft.ts';

/** Takes what another app shared from where the service worker left it. */
export async function receiveShared(): Promise<void> {
  const form = await (await caches.match(SHARED, { cacheName: SHARED }))?.formData();
  await caches.delete(SHARED);
  const photo = form?.get('photo');
  const text = ['text', 'title', 'url'].map((name) => form?.get(name)).find(Boolean);
  const hasPhoto = photo instanceof File && photo.size > 0;
  if (hasPhoto) chosenPhoto.replace({ file: photo });
  else if (typeof text === 'string') draft.change({ text });
  location.replace(hasPhoto ? '#camera' : '#translate');
}
