import { expect, test } from 'vitest';
import { hitTestRectangle } from 'waggle-engine';
import { VIEW } from '../src/rules.js';
import { startPlaying } from './play.js';

test.each([
  ['a phone', 390, 844],
  ['a small phone', 320, 480],
  ['a phone sideways', 844, 390],
  ['a small phone sideways', 568, 288],
  ['a tablet', 768, 1024],
  ['a tablet sideways', 1024, 768],
  ['the squarest wide view', 513, 399],
  ['the squarest tall view', 399, 513],
  ['a desktop', 1920, 1080],
])('on %s, the controls lie beside the room and every one suits a finger', async (_, ...size) => {
  const player = await startPlaying();
  const { engine, joystick } = player.game;
  const pixelSize = Math.min(...size) / VIEW.width;
  engine.dispatch({ type: 'resize', width: size[0] / pixelSize, height: size[1] / pixelSize });
  engine.send('device', { pixelSize });
  engine.step();

  const room = { ...VIEW, x: -engine.camera.x, y: -engine.camera.y };
  const { baseX, baseY, radius } = joystick;
  const stick = { x: baseX - radius, y: baseY - radius, width: radius * 2, height: radius * 2 };
  expect(hitTestRectangle(stick, room)).toBe(false);
  expect(hitTestRectangle(player.find('Pause').worldBounds(), room)).toBe(false);

  for (const name of ['Pause', 'Settings', 'Music', 'Shake and rumble', 'Back', 'Quit to title']) {
    const { width, height } = player.find(name);
    expect(Math.min(width, height) * pixelSize, name).toBeGreaterThanOrEqual(44);
    player.tap(name);
    expect(player.menu!.height).toBeLessThanOrEqual(VIEW.height);
  }
});
