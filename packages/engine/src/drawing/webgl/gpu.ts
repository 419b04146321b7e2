import { listen } from '../../core/support/listen.js';
import { onAbort } from '../../core/support/on-abort.js';
import { Batch } from './batch.js';
import { claimContext, retireContext } from './idle-contexts.js';
import { Palette } from './palette.js';
import { Stamps } from './stamps.js';
import { Textures } from './textures.js';

/** A WebGL context and all that lives in it, shared by the screen's surface and its targets. */
export class Gpu {
  readonly gl: WebGL2RenderingContext;
  readonly palette = new Palette();
  // A lost context takes these with it, so nothing else may hold on to them.
  batch!: Batch;
  textures!: Textures;
  stamps!: Stamps;

  /** Everything is freed when `signal` aborts. The context itself stays good for another engine. */
  constructor(gl: WebGL2RenderingContext, signal: AbortSignal, smoothing: boolean) {
    this.gl = gl;
    const { canvas } = gl;
    claimContext(gl);
    this.#start(smoothing);
    // Without this, the browser would never give the context back.
    listen(signal, canvas, 'webglcontextlost', (event) => event.preventDefault());
    const restore = (): void => {
      this.textures.forget();
      this.#start(smoothing);
      // From here on the engine does what it does for a 2D context.
      canvas.dispatchEvent(new Event('contextrestored'));
    };
    listen(signal, canvas, 'webglcontextrestored', restore);
    onAbort(signal, () => {
      this.textures.destroy();
      this.batch.drawer.destroy();
      retireContext(gl);
    });
  }

  #start(smoothing: boolean): void {
    this.batch = new Batch(this.gl, () => this.stamps.upload());
    this.textures = new Textures(this.gl, this.batch, smoothing);
    this.stamps = new Stamps(this.textures, this.batch);
  }
}
