import type { ManifestOptions } from 'vite-plugin-pwa';
import { SHARED } from '../src/offline/messages.ts';
import { en } from '../src/ui/strings/en.ts';

const icon = (size: number): { src: string; sizes: string; type: string } => ({
  src: `icons/icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
});

export const WEB_MANIFEST: Partial<ManifestOptions> = {
  name: 'Bolsillo',
  short_name: 'Bolsillo',
  description: 'A translator for travellers that works offline.',
  display: 'standalone',
  background_color: '#f4f1ea',
  theme_color: '#f4f1ea',
  icons: [icon(192), icon(512), { ...icon(192), purpose: 'maskable' }, { ...icon(512), purpose: 'maskable' }],
  shortcuts: (['phrases', 'camera', 'conversation'] as const).map((screen) => ({
    name: en.screens[screen],
    url: `./#${screen}`,
    icons: [icon(192)],
  })),
  share_target: {
    action: SHARED,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: { title: 'title', text: 'text', url: 'url', files: [{ name: 'photo', accept: ['image/*'] }] },
  },
};
