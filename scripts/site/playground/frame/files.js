// Answers the game's requests from the project, as Vite's server would from its folder.
import { ORIGIN, bytesOf, pathFrom } from '../paths.js';

export function serveFiles({ texts, binaries }) {
  const isOurs = (address) => new URL(address, ORIGIN).origin === ORIGIN;

  function find(address) {
    const wanted = pathFrom('', address);
    for (const path of [`public/${wanted}`, wanted]) {
      // Of all formats, only SVG is not told by its first bytes.
      const type = path.endsWith('.svg') ? 'image/svg+xml' : '';
      if (Object.hasOwn(texts, path)) return new Blob([texts[path]], { type });
      if (Object.hasOwn(binaries, path)) return new Blob([bytesOf(binaries[path])]);
    }
    return null;
  }

  const { fetch } = window;
  window.fetch = async (request, options) => {
    const address = request.url ?? request;
    if (!isOurs(address)) return fetch(request, options);
    const file = find(address);
    return new Response(file, { status: file ? 200 : 404 });
  };

  for (const { prototype } of [HTMLImageElement, HTMLMediaElement, HTMLSourceElement]) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, 'src');
    Object.defineProperty(prototype, 'src', {
      get,
      set(address) {
        const file = isOurs(address) && find(address);
        set.call(this, file ? URL.createObjectURL(file) : address);
      },
    });
  }
}
