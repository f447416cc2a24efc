import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const { languages } = JSON.parse(readFileSync('public/packs/manifest.json', 'utf8'));
let outDir: string;

export default defineConfig({
  // Relative URLs, so that dist/ works under any sub-path.
  base: './',
  define: { BUILT_LANGUAGES: JSON.stringify(languages) },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  plugins: [
    {
      name: 'note-out-dir',
      configResolved({ build }) {
        outDir = build.outDir;
      },
    },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        // Without a hash to check, Workbox would cache a captive portal's page as one of our files.
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map((entry) => ({
              ...entry,
              integrity: `sha256-${createHash('sha256')
                .update(readFileSync(join(outDir, entry.url)))
                .digest('base64')}`,
            })),
          }),
        ],
      },
      manifest: {
        name: 'Bolsillo',
        short_name: 'Bolsillo',
        description: 'A translator for travellers that works offline.',
        display: 'standalone',
        background_color: '#f4f1ea',
        theme_color: '#f4f1ea',
        icons: [
          { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
