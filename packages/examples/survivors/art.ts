import { loadImage, loadSpriteSheet, type Frame, type Picture } from 'waggle-engine';

export interface Art {
  /** With its wings open, and half closed. */
  moth: Frame[];
  firefly: Frame;
  spark: Frame;
  nectar: Frame;
  grass: Picture;
}

export async function loadArt(): Promise<Art> {
  const [frames, grass] = await Promise.all([
    loadSpriteSheet(new URL('./art.svg', import.meta.url), { frameWidth: 48, frameHeight: 48 }),
    loadImage(new URL('./grass.svg', import.meta.url)),
  ]);
  const [firefly, spark, nectar] = frames.slice(2);
  return { moth: frames.slice(0, 2), firefly: firefly!, spark: spark!, nectar: nectar!, grass };
}
