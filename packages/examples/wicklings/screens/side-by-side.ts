// A whole online match on one page: two engines, and a room with a made-up network between them.

import { AudioPlugin, Column, MemoryRoom, Slider, type Engine, type Entity } from 'waggle-engine';
import { Game } from '../game.js';
import { playOnline } from './online.js';
import { caption, pin } from './widgets.js';

export async function playSideBySide(left: Game, second: Engine, seed: string): Promise<void> {
  const right = new Game(second, left.assets, left.outside, left.quit);
  second.use(AudioPlugin).masterVolume = 0;
  const room = new MemoryRoom({ players: 2, roundTrip: 0.2, isDevelopment: false });
  const [match] = await Promise.all([
    playOnline(left, room, { seed, hands: 'left' }),
    playOnline(right, room, { seed, hands: 'right' }),
  ]);
  room.keepTimeWith(left.engine);
  match.local.hud.add(pin(createDelaySlider(left, room), 0.5, 1));
  match.local.signal.addEventListener('abort', () => second.destroy());
}

function createDelaySlider(game: Game, room: MemoryRoom): Entity {
  const label = caption(game, '');
  const range = { min: 0, max: 600, step: 20, value: room.roundTrip * 1000 };
  const slider = new Slider('', { ...range, name: 'delay', width: 100, focusable: false });
  const apply = (): void => {
    room.roundTrip = slider.value / 1000;
    slider.label = label.text = game.words.get('delay', { milliseconds: slider.value });
  };
  slider.on('change', apply);
  apply();
  return new Column({ children: [label, slider], align: 'center', gap: 0 });
}
