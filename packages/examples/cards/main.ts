import { CircleShape, Composite, Engine, Entity, Focusable, Interactable } from 'waggle-engine';
import { RectangleShape, Text, UIEvents, UIPlugin, circle, tween } from 'waggle-engine';

const SIZE = { width: 104, height: 148 };
const HAND = { x: 158, y: 230 };
const HEROES = [
  { name: 'Knight', sky: '#7fb2f0', coat: '#46506e', skin: '#f0c39b' },
  { name: 'Witch', sky: '#c9a2f5', coat: '#3b2a5c', skin: '#b9805a' },
  { name: 'Ranger', sky: '#9be0b0', coat: '#2f5d46', skin: '#8a5a3c' },
  { name: 'Bard', sky: '#ffd98a', coat: '#b3433f', skin: '#f5d5b8' },
];

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 420,
  height: 420,
  fit: 'contain',
  maxPixelRatio: 3,
  background: '#1d3b34',
});
engine.use(UIPlugin);
const events = engine.resource(UIEvents);

/** The sky is square and the shoulders stick out, but the mask cuts both off. */
function createPortrait({ sky, coat, skin }: (typeof HEROES)[number]): Entity {
  const box = { width: 76, height: 76 };
  const portrait = new Composite({ x: 14, y: 26, ...box, mask: circle(), cached: true });
  portrait.add(new RectangleShape({ ...box, fill: sky }));
  portrait.add(new CircleShape({ x: 3, y: 50, radius: 35, fill: coat }));
  portrait.add(new CircleShape({ x: 21, y: 16, radius: 17, fill: skin }));
  return portrait;
}

function createCard(hero: (typeof HEROES)[number], index: number): Entity {
  // Turned about a point far below, the cards fan out.
  const rotation = (index - (HEROES.length - 1) / 2) * 0.2;
  const card = new Composite({ name: hero.name, ...HAND, ...SIZE, pivotY: 3, rotation });
  card.add(new RectangleShape({ ...SIZE, fill: '#f6efdc', stroke: '#8a7a55', cornerRadius: 10 }));
  card.add(createPortrait(hero));
  card.add(new Text(hero.name, { y: 114, font: 'bold 17px sans-serif', color: '#2b2418' }));
  // The hole goes through this card alone: the table, or the next card, shows in it.
  card.add(new CircleShape({ x: 8, y: 8, radius: 5, blendMode: 'destination-out' }));

  card.set(Interactable).set(Focusable);
  events.on(card, 'click', () => play(card));
  return card;
}

/** It fades as one card, with none of its layers showing through, and is then dealt again. */
function play(card: Entity): void {
  const interactable = card.get(Interactable)!;
  interactable.enabled = false;
  const deal = (): void => {
    card.teleport(HAND.x, HAND.y);
    tween(card, { alpha: 1 }, { duration: 0.4, onEnd: () => (interactable.enabled = true) });
  };
  tween(card, { y: HAND.y - 170, alpha: 0 }, { duration: 0.9, onEnd: deal });
}

for (const card of HEROES.map(createCard)) {
  engine.stage.add(card);
  // Text has its true width once it is in an engine.
  card.children.find((child) => child instanceof Text)!.centerX = SIZE.width / 2;
}
engine.start();
