const WARM_UP_FRAMES = 600;

/** Opens a self-running scene, and returns it once it has run for a while. */
export async function warmUp(browser, entrant) {
  const scene = await browser.open(entrant);
  await scene.call('call', WARM_UP_FRAMES);
  return scene;
}

/** The bytes that such a scene allocates in a frame, in all and by function. */
export async function profileHeap({ call, devtools }, frames) {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const steps = await call('call', frames);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  if (Math.abs(steps - frames) > 1) throw new Error(`${frames} frames ran ${steps} steps.`);

  const sites = new Map();
  const visit = ({ callFrame, selfSize, children }, caller) => {
    const name = `${callFrame.functionName}:${callFrame.lineNumber + 1}`;
    const site = `${name} < ${caller}`;
    sites.set(site, (sites.get(site) ?? 0) + selfSize / frames);
    for (const child of children) visit(child, name);
  };
  visit(profile.head, '');
  const largest = [...sites].sort((a, b) => b[1] - a[1]);
  return {
    bytes: largest.reduce((sum, [, bytes]) => sum + bytes, 0),
    sites: Object.fromEntries(largest.filter(([, bytes]) => bytes >= 1)),
  };
}
