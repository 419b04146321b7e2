// Small pictures of the run, which the timeline shows while it is dragged.

import { leastMissed } from './thinning.js';

const WIDTH = 420;
const QUALITY = 0.7;
const MAX_PICTURES = 200;

export interface Picture {
  step: number;
  /** A JPEG, as a data URL. */
  url: string;
}

export class Pictures {
  /** Oldest first. */
  #all: Picture[];
  /** Counts the futures that were dropped, so that a picture of one is not added late. */
  #era = 0;
  readonly #small = document.createElement('canvas');

  constructor(earlier: Picture[] = []) {
    this.#all = [...earlier];
  }

  get all(): Picture[] {
    return this.#all;
  }

  nearest(step: number): Picture | undefined {
    const after = this.#all.findIndex((picture) => picture.step >= step);
    if (after <= 0) return this.#all.at(after);
    const [earlier, later] = [this.#all[after - 1]!, this.#all[after]!];
    return step - earlier.step < later.step - step ? earlier : later;
  }

  /**
   * Call it in the task that drew `canvas`: a WebGL canvas is empty after that. Unless `atOnce`, the
   * browser encodes the picture when it has time.
   */
  take(canvas: HTMLCanvasElement, step: number, atOnce = false): void {
    const small = this.#small;
    const era = this.#era;
    const scale = Math.min(1, WIDTH / Math.max(canvas.width, canvas.height));
    small.width = Math.ceil(canvas.width * scale);
    small.height = Math.ceil(canvas.height * scale);
    try {
      small.getContext('2d')!.drawImage(canvas, 0, 0, small.width, small.height);
      if (atOnce) return this.#add({ step, url: small.toDataURL('image/jpeg', QUALITY) });
      const reader = new FileReader();
      reader.onload = () => era === this.#era && this.#add({ step, url: String(reader.result) });
      small.toBlob((blob) => blob && reader.readAsDataURL(blob), 'image/jpeg', QUALITY);
    } catch {
      // The canvas has no size, or holds an image from another site. The timeline does without.
    }
  }

  forgetAfter(step: number): void {
    this.#era++;
    this.#all = this.#all.filter((picture) => picture.step <= step);
  }

  #add(picture: Picture): void {
    const all = this.#all.filter(({ step }) => step !== picture.step);
    all.splice(all.findLastIndex(({ step }) => step < picture.step) + 1, 0, picture);
    if (all.length > MAX_PICTURES) all.splice(leastMissed(all, picture.step), 1);
    this.#all = all;
  }
}
