// Looping torches on a grid, and a camera that drifts among them. A bigger level has more of them,
// and as many within earshot.
import { AudioPlugin, Engine, Entity, SpatialAudioPlugin } from 'waggle-engine';

const SPACING = 200;
const FAR = 500;
/** So many in each frame that they, and not the screen, set its length. */
const STEPS = 600;

export async function torches({ count, byHand }) {
  const context = new AudioContext();
  await context.resume();
  const engine = Engine.headless({ width: 800, height: 600 });
  const sound = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  const columns = Math.ceil(Math.sqrt(count));
  const sources = Array.from({ length: count }, (_, i) => {
    const [x, y] = [(i % columns) * SPACING, Math.floor(i / columns) * SPACING];
    return engine.stage.add(new Entity({ x, y }));
  });
  const { camera, time } = engine;
  engine.on('beforestep', () => (camera.x = camera.y = 500 + 300 * Math.sin(time.elapsed)));
  (byHand ? usePannerNodes : useEngine)(engine, context, sound, sources);
  return () => engine.step(STEPS);
}

function useEngine(engine, context, sound, sources) {
  engine.use(AudioPlugin).playInto(context.destination);
  const spatial = engine.use(SpatialAudioPlugin);
  for (const source of sources) spatial.play(sound, source, { loop: true, far: FAR });
}

/** What a game would write by hand: a node for each torch, kept where that is as the view sees it. */
function usePannerNodes(engine, context, buffer, sources) {
  const panners = sources.map(() => {
    const panner = new PannerNode(context, { distanceModel: 'linear', maxDistance: FAR });
    const player = new AudioBufferSourceNode(context, { buffer, loop: true });
    player.connect(panner).connect(context.destination);
    player.start();
    return panner;
  });
  engine.on('afterstep', () => {
    sources.forEach(({ x, y }, i) => {
      panners[i].positionX.value = x - engine.camera.x;
      panners[i].positionZ.value = y - engine.camera.y;
    });
  });
}
