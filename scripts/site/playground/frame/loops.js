// An endless loop would freeze the frame, and in some browsers the page. This makes it an error.

/** Seconds for which loops may keep the thread. */
const LIMIT = 3;
/** The clock is read once in this many turns. */
const TURNS_PER_LOOK = 64;
/** The most seconds that count between two looks. A longer time is a breakpoint's, or a busy machine's. */
const MAX_GAP = 0.25;

export function installLoopGuard() {
  // The tools replace `performance.now` during a step, to warn of it.
  const now = performance.now.bind(performance);
  // Not a timer, which a browser holds back in a tab that is not in front.
  const { port1, port2 } = new MessageChannel();
  let turns = 0;
  let seconds = 0;
  let lastLook;
  port1.onmessage = () => {
    seconds = 0;
    lastLook = undefined;
  };

  // Past the limit every turn throws, so that no `catch` inside a loop keeps it going.
  window.guardLoop = () => {
    if (seconds > LIMIT)
      throw new Error(`This loop, or one around it, has not ended after ${LIMIT} seconds.`);
    if (++turns < TURNS_PER_LOOK) return;
    turns = 0;
    const time = now() / 1000;
    if (lastLook === undefined) port2.postMessage(null);
    else seconds += Math.min(time - lastLook, MAX_GAP);
    lastLook = time;
  };
}
