import { Button, Column, Entity, Label, ProgressBar, UIRect } from 'waggle-engine';
import { HEALTH } from './firefly.js';
import { NIGHT_LENGTH, type Night } from './night.js';

export function createHud(night: Night, onPause: () => void): Entity {
  const hud = new Entity();
  const health = new ProgressBar('Health', { width: 180, color: '#ff6b7d' });
  const nectar = new ProgressBar('Nectar', { width: 180, color: '#4dffc3' });
  const clock = new Label('', { name: 'clock', heading: true });
  const column = hud.add(new Column({ children: [health, nectar, clock], align: 'start', gap: 6 }));
  const pause = hud.add(new Button('Pause', { focusable: false }));
  pause.on('click', onPause);
  pinToTop(column, 0);
  pinToTop(pause, 1);

  hud.update = () => {
    health.value = night.firefly.health / HEALTH;
    nectar.value = Math.min(1, night.nectar / night.nectarNeeded);
    clock.text = `Dawn in ${Math.max(0, Math.ceil(NIGHT_LENGTH - night.elapsed))}`;
  };
  return hud;
}

/** `x` is 0 for the left corner and 1 for the right. */
function pinToTop(entity: Entity, x: 0 | 1): void {
  const corner = { x, y: 0 };
  const offsetMin = { x: x ? -12 : 12, y: 12 };
  entity.set(UIRect, { anchorMin: corner, anchorMax: corner, pivot: corner, offsetMin });
}
