import {
  CircleShape,
  Engine,
  RectangleShape,
  Text,
  sequence,
  tween,
  type SequenceItem,
} from 'waggle-engine';
import type { Easing } from 'waggle-engine';

const EASINGS = [
  'linear',
  'quadInOut',
  'expoOut',
  'backInOut',
  'elasticOut',
  'bounceOut',
] satisfies Easing[];

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 640,
  height: 480,
  fit: 'contain',
  background: '#1f2330',
});
const { stage, input } = engine;
const font = '22px sans-serif';

EASINGS.forEach((ease, row) => {
  const y = 24 + row * 44;
  stage.add(new Text(ease, { x: 24, y, font }));
  const ball = stage.add(new CircleShape({ x: 200, y, radius: 14, fill: '#ffc83d' }));
  tween(ball, { x: 480 }, { duration: 1.5, ease, yoyo: true, repeat: Infinity });
});

const square = stage.add(
  new RectangleShape({ x: 40, y: 400, width: 48, height: 48, fill: '#7bd88f' }),
);
const caption = stage.add(new Text('', { x: 24, y: 320, font, color: '#7bd88f' }));

const say = (text: string) => () => (caption.text = text);
const round: SequenceItem[] = [
  say('Waiting for a tap'),
  { until: () => input.wasPressed('Space') || input.pointer.wasPressed() },

  say('Two tweens at once'),
  () => [
    tween(square, { x: 552, rotation: Math.PI * 2 }, { duration: 1.2, ease: 'sineInOut' }),
    tween(square, { y: 360 }, { duration: 0.2, ease: 'quadOut', yoyo: true, repeat: 2 }),
  ],

  say('Half a second of rest'),
  0.5,

  say('A chain of tweens'),
  () =>
    tween(square, { scaleX: 0.4, scaleY: 0.4 })
      .next({ x: 40, rotation: 0 }, { duration: 0.6, ease: 'cubicInOut' })
      .next({ scaleX: 1, scaleY: 1 }, { duration: 0.6, ease: 'elasticOut' }),
];
sequence(square, [{ times: Infinity, do: round }]);

engine.start();
