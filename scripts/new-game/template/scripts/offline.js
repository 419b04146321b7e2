// Lets the built game be installed, and played with no network.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';

// Not in a frame: a portal such as itch.io gives each upload a new address, and every one of them
// would stay on the player's disk.
const REGISTER = `if (window === top) {
  addEventListener('load', () => navigator.serviceWorker?.register('./service-worker.js'));
}`;

/** Vite plugins. `manifest` has the installed game's name, colors and icons. */
export function offline(manifest) {
  let dist;

  /** With a hash for each file, a browser keeps a build only if all that it got is of that build. */
  const addHashes = (files) => ({
    manifest: files.map((file) => {
      const hash = createHash('sha256').update(readFileSync(resolve(dist, file.url)));
      const integrity = `sha256-${hash.digest('base64')}`;
      const url = file.url.replace(/[%#?]/g, encodeURIComponent);
      // The plugin gives what is in `assets/` no revision, though it may come from `public/`.
      return { ...file, url, integrity, revision: integrity };
    }),
  });

  return [
    {
      name: 'offline',
      apply: 'build',
      configResolved: ({ root, build }) => void (dist = resolve(root, build.outDir)),
      transformIndexHtml: () => [{ tag: 'script', children: REGISTER, injectTo: 'head' }],
    },
    VitePWA({
      manifest,
      includeManifestIcons: false,
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'scripts',
      filename: 'service-worker.js',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // The plugin lists this by itself.
        globIgnores: ['manifest.webmanifest'],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        manifestTransforms: [addHashes],
      },
    }),
  ];
}
