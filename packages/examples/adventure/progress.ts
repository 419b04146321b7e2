import { SaveSlot, type Engine, type SaveChange, type SaveStore } from 'waggle-engine';

export const ITEMS = ['torch', 'ember', 'key', 'berry'] as const;
export type Item = (typeof ITEMS)[number];
export const EMBERS_NEEDED = 3;

/** All are names of the map's objects. An item's begins with its kind, as `ember-hill` does. */
interface Journey {
  campfire: string;
  /** The items that were picked up, the friends that were met, and at last the beacon. */
  found: string[];
  /** The items that have left the bag again. */
  spent: string[];
}

const NEW_JOURNEY: Journey = { campfire: 'start', found: [], spent: [] };

const isNames = (list: unknown): boolean =>
  Array.isArray(list) && list.every((name) => typeof name === 'string');

/** How far the player has come. Each change is saved at once. */
export class Progress {
  /** True when the last change could not be saved. It then lasts only for this visit. */
  saveFailed = false;
  private readonly slot: SaveSlot<Journey>;
  private journey: Journey;

  constructor(engine: Engine, store?: SaveStore) {
    this.slot = new SaveSlot('three-embers', {
      engine,
      store,
      version: 1,
      defaults: NEW_JOURNEY,
      validate: ({ campfire, found, spent }) =>
        isNames([campfire]) && isNames(found) && isNames(spent),
    });
    this.journey = this.slot.load();
  }

  get campfire(): string {
    return this.journey.campfire;
  }

  get canContinue(): boolean {
    return this.journey.found.length > 0 && !this.hasFound('beacon');
  }

  hasFound(name: string): boolean {
    return this.journey.found.includes(name);
  }

  hasSpent(name: string): boolean {
    return this.journey.spent.includes(name);
  }

  /** How many of these are in the bag. */
  count(item: Item): number {
    return this.#inBag(item).length;
  }

  find(name: string): void {
    this.#change(({ found }) => {
      if (!found.includes(name)) found.push(name);
    });
  }

  /** Takes one out of the bag. False if there is none. */
  spend(item: Item): boolean {
    const [name] = this.#inBag(item);
    if (name) this.#change(({ spent }) => void spent.push(name));
    return name !== undefined;
  }

  restAt(campfire: string): void {
    this.#change((journey) => ({ ...journey, campfire }));
  }

  /** The player has asked for it, so this also replaces a save that could not be read. */
  startAfresh(): void {
    this.#change(() => structuredClone(NEW_JOURNEY), { overwrite: true });
  }

  #inBag(item: Item): string[] {
    return this.journey.found.filter((name) => name.startsWith(item) && !this.hasSpent(name));
  }

  #change(change: SaveChange<Journey>, options?: { overwrite: boolean }): void {
    const { ok, data } = this.slot.update(change, options);
    this.journey = data;
    this.saveFailed = !ok;
  }
}
