// A page may hold only about 16 WebGL contexts, and the browser takes one from a running game to
// make another. A destroyed game's context lingers until it is collected. It cannot simply be given
// up, since a new game may come to the same canvas at once. So the page's idle contexts are listed.

/** This many are left for games that may come back to them. */
const MAX_IDLE = 4;

let idle: WeakRef<WebGL2RenderingContext>[] = [];
/** For each that was given up: how to ask for it back. */
const revivers = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, () => void>();

/** Call it when a game is done with its context. */
export function retireContext(gl: WebGL2RenderingContext): void {
  idle.push(new WeakRef(gl));
  const oldest = idle.length > MAX_IDLE && idle.shift()!.deref();
  if (oldest) giveUp(oldest);
}

/** Call it when a game takes a context. One that was given up comes back as any lost one does. */
export function claimContext(gl: WebGL2RenderingContext): void {
  idle = idle.filter((each) => each.deref() !== gl);
  revivers.get(gl)?.();
  revivers.delete(gl);
}

function giveUp(gl: WebGL2RenderingContext): void {
  const loss = gl.getExtension('WEBGL_lose_context');
  if (!loss) return;
  const lost = new Promise((resolve) => {
    const allowRestoring = (event: Event): void => resolve(event.preventDefault());
    gl.canvas.addEventListener('webglcontextlost', allowRestoring, { once: true });
  });
  // The browser restores a context only after its loss has been told in full.
  revivers.set(gl, () => void lost.then(() => setTimeout(() => loss.restoreContext())));
  loss.loseContext();
}
