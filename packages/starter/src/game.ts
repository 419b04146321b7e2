import { RectangleShape, keepInside, type Engine, type Scene } from 'waggle-engine';

export const VIEW = { width: 640, height: 480 };
const ROOM = { x: 0, y: 0, ...VIEW };
export const SPEED = 240; // pixels a second

/** Starts the game. It touches no DOM, so a headless engine runs it too. */
export async function setUpGame(engine: Engine): Promise<void> {
  // Load files from public/ here, as in `const image = await loadImage('hero.png')`.
  engine.enableJoystick();
  engine.start(playScene());
}

function playScene(): Scene {
  const hero = new RectangleShape({
    name: 'hero',
    x: 300,
    y: 220,
    width: 40,
    height: 40,
    fill: '#ffc83d',
  });

  return {
    enter({ stage }) {
      stage.add(hero);
    },
    update(dt, input) {
      if (input.isPressed('ArrowLeft')) hero.x -= SPEED * dt;
      if (input.isPressed('ArrowRight')) hero.x += SPEED * dt;
      if (input.isPressed('ArrowUp')) hero.y -= SPEED * dt;
      if (input.isPressed('ArrowDown')) hero.y += SPEED * dt;
      keepInside(hero, ROOM);
    },
  };
}
