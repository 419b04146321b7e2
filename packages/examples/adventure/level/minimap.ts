import { CircleShape, Entity, PolygonShape, RectangleShape, Viewport } from 'waggle-engine';
import type { Point } from 'waggle-engine';
import { CREAM, FRAME, GOLD } from '../style.js';
import type { World } from './world.js';

const SIZE = { width: 76, height: 40 };
const ZOOM = 1 / 14;
const SOLID_COLORS: Record<string, string> = {
  rock: '#6a5590',
  plank: '#c99a6b',
  ladder: '#c99a6b',
};
const PIN_COLORS: Record<string, string> = { ember: GOLD, key: '#a9e884', beacon: '#7fe3d4' };

/** A second view of the world, which shows only a plain chart that is hidden from the first. */
export function createMinimap({ scope, game, hero }: World): Viewport {
  const { map } = game.assets;
  const chart = scope.stage.add(new Entity({ name: 'chart', visible: false }));

  for (const [name, fill] of Object.entries(SOLID_COLORS)) {
    for (const { points } of map.findObjects({ class: name })) {
      chart.add(new PolygonShape({ points, fill }));
    }
  }

  const addPin = ({ x, y }: Point, fill: string): Entity =>
    chart.add(new CircleShape({ x: x - 24, y: y - 40, radius: 24, fill }));
  for (const object of map.findObjects()) {
    const color = PIN_COLORS[object.name.split('-')[0]!];
    if (!color) continue;
    const pin = addPin(object, color);
    pin.update = () => void (pin.visible = !game.progress.hasFound(object.name));
  }
  const you = addPin(hero, CREAM);
  you.update = () => {
    you.centerX = hero.centerX;
    you.centerY = hero.y;
  };

  const minimap = new Viewport({
    name: 'minimap',
    ...SIZE,
    source: chart,
    background: '#171229',
    interactive: false,
  });
  minimap.add(new RectangleShape({ ...SIZE, stroke: FRAME.stroke, lineWidth: 1 }));
  minimap.camera.zoom = ZOOM;
  minimap.camera.bounds = game.engine.camera.bounds;
  minimap.camera.follow(hero);
  return minimap;
}
