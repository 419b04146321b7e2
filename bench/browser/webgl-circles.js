import { webglContest } from '../harness/kinds.js';

export default webglContest('5,000 circles whose radius changes', {
  scene: 'circles',
  options: { count: 5000 },
  target: 0.7,
  gpuTarget: 0.7,
  hasFloor: true,
  mostDrawCalls: 1,
  // The peers draw circles as polygons with hard edges, and half of this picture is near an edge.
  tolerance: { levels: 96, share: 0.03 },
});
