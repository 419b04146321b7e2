import { keepState, type Engine } from 'waggle-engine';

/** What the game knows of the player's device. */
export interface Device {
  /** How many CSS pixels one pixel of the view takes up. */
  pixelSize: number;
  /** True if the player has asked their system for less motion. */
  reducesMotion: boolean;
}

/** Returns an object that follows the page's reports. With no page, as in a test, none come. */
export function watchDevice(engine: Engine): Readonly<Device> {
  const device = keepState(engine, { pixelSize: 1, reducesMotion: false });
  engine.on('message', ({ name, data }) => {
    if (name === 'device') Object.assign(device, data);
  });
  return device;
}
