import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cameraFiles } from './build/camera-files.ts';
import { WEB_MANIFEST } from './build/web-manifest.ts';
import { CONTENT_SECURITY_POLICY } from './src/offline/security-policy.ts';

const { languages } = JSON.parse(readFileSync('public/packs/manifest.json', 'utf8'));
let outDir: string;

export default defineConfig({
  // Relative URLs, so that dist/ works under any sub-path.
  base: './',
  define: { BUILT_LANGUAGES: JSON.stringify(languages) },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  // Without the WASM backend's kernels, which the app does not go through, the worker is less than half the size.
  resolve: {
    alias: [{ find: /^@tensorflow\/tfjs-backend-wasm$/, replacement: '@tensorflow/tfjs-backend-wasm/dist/base.js' }],
  },
  worker: { format: 'es' },
  plugins: [
    {
      name: 'note-out-dir',
      configResolved({ build }) {
        outDir = build.outDir;
      },
    },
    {
      // In the page itself, for hosts that send no headers of ours. The dev server needs inline styles.
      name: 'security-policy',
      apply: 'build',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
      ],
    },
    cameraFiles(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,wasm,svg,png}'],
        globIgnores: ['camera/**'],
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
      manifest: WEB_MANIFEST,
    }),
  ],
});
