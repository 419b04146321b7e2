import { webgl, type RendererChoice } from 'waggle-engine';

/**
 * The renderer that the page's address asks for. A canvas gives only one kind of context, so a
 * switch is a link that loads the page again.
 */
export function chooseRenderer(): RendererChoice | undefined {
  const asked = new URLSearchParams(location.search).get('renderer');
  if (asked === 'canvas') return undefined;
  // Unless it is forced, WebGL gives way to Canvas 2D on a device where it would run in software.
  return webgl({ force: asked === 'webgl' });
}
