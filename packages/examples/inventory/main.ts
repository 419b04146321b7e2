import {
  CircleShape,
  Draggable,
  DropTarget,
  Engine,
  Focusable,
  Interactable,
  keepState,
} from 'waggle-engine';
import { Label, Panel, RectangleShape, Row, UIEvents, UIMenu, UIPlugin } from 'waggle-engine';
import { UIRect, type Entity } from 'waggle-engine';

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 380,
  height: 380,
  fit: 'expand',
  background: '#1a1d29',
});
const ui = engine.use(UIPlugin);
const events = engine.resource(UIEvents);

const ITEMS = { Sword: '#c9d3e6', Axe: '#d99a5b', Apple: '#ff8a7a', Gem: '#5fe0a8' };
const WEAPONS = ['Sword', 'Axe'];
const [PLAIN, LIT] = ['#737d9b', '#ffc83d'];
const slots = keepState(engine, new Map<Entity, string>());
const choice = keepState(engine, { slot: undefined as RectangleShape | undefined });

/** A move is a swap, so both items have to fit where they go. */
function canSwap(a: Entity, b: Entity): boolean {
  const fits = (item: Entity | undefined, slot: Entity): boolean =>
    !item || slots.get(slot) !== 'Hand' || WEAPONS.includes(item.name);
  return fits(a.children[0], b) && fits(b.children[0], a);
}

function put(item: Entity | undefined, slot: Entity): void {
  if (item) slot.add(item).teleport(6, 6);
  // A screen reader calls a plain entity by its name.
  slot.name = `${slots.get(slot)}: ${item?.name ?? 'empty'}`;
}

function swap(from: Entity, to: Entity): void {
  const [moved, displaced] = [from.children[0], to.children[0]];
  put(moved, to);
  put(displaced, from);
  ui.announce(to.name);
}

function choose(slot: RectangleShape | undefined): void {
  if (choice.slot) choice.slot.stroke = PLAIN;
  choice.slot = slot;
  if (choice.slot) choice.slot.stroke = LIT;
}

function createSlot(title: string): Entity {
  const slot = new RectangleShape({
    width: 72,
    height: 72,
    fill: '#151824',
    stroke: PLAIN,
    lineWidth: 2,
    cornerRadius: 8,
  });
  slots.set(slot, title);
  put(undefined, slot);
  slot.set(Interactable).set(Focusable);
  slot.set(DropTarget, { accepts: (item) => canSwap(item.parent!, slot) });
  events.on(slot, 'drag_enter', () => (slot.stroke = LIT));
  events.on(slot, 'drag_leave', () => (slot.stroke = PLAIN));
  events.on(slot, 'drop', ({ dragged }) => {
    slot.stroke = PLAIN;
    swap(dragged.parent!, slot);
  });
  // The same move without dragging: a click or Enter on one slot, and then on another.
  events.on(slot, 'click', () => {
    if (choice.slot && canSwap(choice.slot, slot)) swap(choice.slot, slot);
    choose(choice.slot || !slot.children.length ? undefined : slot);
  });
  return slot;
}

const bag = Array.from({ length: 8 }, (_, i) => createSlot(`Slot ${i + 1}`));
Object.entries(ITEMS).forEach(([name, fill], i) => {
  const item = new CircleShape({ name, fill, radius: 30 }).set(Draggable);
  item.add(new Label(name, { color: '#151824', font: 'bold 15px sans-serif' })).set(UIRect);
  // A drag takes the place of a move that a click had begun.
  events.on(item, 'drag_start', () => choose(undefined));
  events.on(item, 'drag_end', () => put(item, item.parent!));
  put(item, bag[i]!);
});

const children = [
  new Label('Bag', { heading: true }),
  new Row({ children: bag.slice(0, 4) }),
  new Row({ children: bag.slice(4) }),
  new Row({ children: [createSlot('Hand'), new Label('Hand: weapons only')] }),
];
engine.hud.add(new Panel({ children })).set(UIRect).set(UIMenu);
engine.start();
