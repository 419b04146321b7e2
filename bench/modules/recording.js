// A title whose font size pulses is measured in a new font in each step, and each must be recorded.
import { Engine, Text, record, sin } from 'waggle-engine';

const MINUTES = 20;

export default function recording() {
  const engine = Engine.headless({ seed: 1 });
  record(engine);
  const title = engine.hud.add(new Text('Press start'));
  engine.start({
    update() {
      title.font = `${32 + 4 * sin(engine.time.elapsed * 3)}px sans-serif`;
      title.x = -title.width / 2;
    },
  });
  const minutes = Array.from({ length: MINUTES }, () => {
    const start = performance.now();
    engine.step(3600);
    return performance.now() - start;
  });
  // The best of five, since a map that grows is rebuilt now and then.
  const [early, late] = [minutes.slice(0, 5), minutes.slice(-5)].map((some) => Math.min(...some));
  return [
    {
      name: 'Recording a font size that pulses: a minute after 15, over one of the first five',
      ratio: late / early,
      target: 1.5,
      detail: `${late.toFixed(1)} ms against ${early.toFixed(1)} ms`,
    },
  ];
}
