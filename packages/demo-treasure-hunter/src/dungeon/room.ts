import { AnimatedSprite, Background, Entity, Sprite, tween, type Atlas } from 'waggle-engine';

const TORCHES = [
  { x: 104, y: 4 },
  { x: 210, y: 4 },
  { x: 308, y: 4 },
  { x: 9, y: 142 },
  { x: 492, y: 142 },
  { x: 9, y: 322 },
  { x: 492, y: 322 },
];

/**
 * The floor, the walls and their torches, and the bricks that fill the rest of the window. It is
 * only scenery: `WALLS` is what stops things.
 */
export function createRoom(atlas: Atlas): Entity {
  const scenery = new Entity();
  scenery.add(new Background(atlas.frame('bricks.png'), { alpha: 0.6 }));
  const room = scenery.add(new Sprite(atlas.frame('dungeon.png'), { name: 'room' }));
  TORCHES.forEach((place, index) => {
    // Each burns at its own pace, or they would all flicker together.
    const frameTime = 0.1 + index * 0.007;
    const glow = room.add(new Sprite(atlas.frame('glow.png'), { blendMode: 'lighter' }));
    const burn = { frames: atlas.frames('torch'), frameTime };
    const torch = room.add(new AnimatedSprite({ burn }, place));
    glow.centerX = torch.centerX;
    glow.centerY = torch.centerY;
    tween(glow, { alpha: 0.75 }, { duration: frameTime * 4, yoyo: true, repeat: Infinity });
  });
  // Light must not spill outside the room.
  room.clip = true;
  return scenery;
}
