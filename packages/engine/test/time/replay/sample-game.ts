// A game that depends on everything that a recording holds. The kept fixtures are runs of it, so
// its rules must not change.

import { Entity, SaveSlot, Text, keepState, askOutside, defineComponent } from 'waggle-engine';
import { captureState, defineResource, restoreState } from 'waggle-engine';
import type { Engine, SaveStore } from 'waggle-engine';

export function sampleGame(
  engine: Engine,
  { speed = 120, store = undefined as SaveStore | undefined } = {},
) {
  const slot = new SaveSlot('sample', { engine, version: 1, defaults: { score: 0 }, store });
  const state = { score: slot.load().score, saves: 0, heard: [] as unknown[] };
  const hero = engine.stage.add(
    new Entity({ name: 'hero', x: engine.width / 2, width: 8, height: 8 }),
  );
  const label = engine.hud.add(new Text('Score', { name: 'label' }));
  keepState(engine, state);

  engine.on('message', ({ name, data }) => state.heard.push([name, data]));
  engine.on('resize', () => (label.x = engine.view.safeArea.width - label.width));
  engine.on('blur', () => engine.pause());
  engine.on('focus', () => engine.resume());
  engine.on('hide', () => state.heard.push('hide'));
  engine.on('show', () => state.heard.push('show'));
  engine.start({
    update(dt, input) {
      const keys = Number(input.isPressed('ArrowRight')) - Number(input.isPressed('ArrowLeft'));
      hero.x += (keys + input.axis('JoystickX')) * speed * dt + input.wheel.x;
      hero.y += engine.random.float(-1, 1) + input.wheel.y;
      for (const pointer of input.pointers) {
        if (pointer.isPressed()) hero.y += (pointer.y - hero.y) * dt;
        if (pointer.wasReleased(2)) hero.x = pointer.x;
      }
      for (const change of input.frame) if (change.type === 'plugin') state.heard.push(change.data);
      if (input.wasPressed('Space')) {
        label.text = `Score ${++state.score}`;
        if (slot.save({ score: state.score }).ok) state.saves++;
      }
    },
  });
  const snapshot = () =>
    JSON.stringify([state, hero.x, hero.y, label.x, label.width, engine.width, engine.time]);
  return { state, hero, label, slot, snapshot };
}

const Bag = defineComponent('Bag', { items: [] as unknown[], counts: new Map<string, number>() });

/** The same, with what version 2 added. */
export function widerSampleGame(engine: Engine, options = {}, keyLabel = 'unknown') {
  const game = sampleGame(engine, options);
  const hero = Object.assign(game.hero.set(Bag), { flipX: false, value: 0 });
  const { items, counts } = hero.get(Bag)!;
  items.push(game.label, null, new Set([1.5]));
  hero.update = (_dt, input) => {
    hero.flipX = input.isPressed('ArrowLeft');
    hero.value += input.axis('JoystickY');
    const label = askOutside(engine, 'key', 'KeyW', () => keyLabel);
    if (input.wasPressed('Space')) counts.set(label, engine.random.integer(1, 9));
  };
  return { ...game, counts };
}

const Purse = defineResource('Purse', () => ({ coins: new Uint8Array([1, 0, 2]) }));

class Pet extends Entity {
  hunger = { level: 1, meals: new Set<string>() };
  override update() {
    this.hunger.level += this.engine!.resource(Purse).coins[2]!++;
  }
}

/** The same, with what version 3 added: a subclass, a resource and a restore. */
export function widestSampleGame(engine: Engine, options = {}) {
  const game = widerSampleGame(engine, options);
  const pet = game.hero.add(new Pet());
  engine.on('message', ({ name }) =>
    name === 'back' ? restoreState(engine, start) : pet.hunger.meals.add(name),
  );
  const start = captureState(engine);
  return { ...game, pet };
}
