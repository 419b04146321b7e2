import { SaveSlot, type Engine, type SaveStore } from 'waggle-engine';

const BEST_TIMES_KEPT = 5;
/** Stands for a player who has given no name. */
const NOBODY = 'Explorer';
/** A character that leaves a mark. Spaces, joiners, controls and the empty Braille cell do not. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Control}\u2800]/u;

export interface BestTime {
  name: string;
  seconds: number;
}

export interface Settings {
  musicVolume: number;
  effectsVolume: number;
  /** Null until the player has chosen. */
  shake: boolean | null;
}

interface ProfileData {
  settings: Settings;
  /** The name that was entered last. */
  name: string;
  /** Fastest first. */
  bestTimes: BestTime[];
}

const DEFAULTS: ProfileData = {
  settings: { musicVolume: 0.6, effectsVolume: 0.8, shake: null },
  name: NOBODY,
  bestTimes: [],
};

/** What the game remembers between visits. Where storage is blocked, it lasts for this one. */
export class Profile {
  data: ProfileData;
  /** True when the last change could not be saved. */
  saveFailed = false;
  private readonly slot: SaveSlot<ProfileData>;

  /** `store` is `localStorage` unless another is given. */
  constructor(engine: Engine, store?: SaveStore) {
    const options = { version: 1, defaults: DEFAULTS, validate: isValid, engine, store };
    this.slot = new SaveSlot('treasure-hunter', options);
    this.data = this.slot.load();
  }

  changeSettings(changed: Partial<Settings>): void {
    this.#update(({ settings }) => {
      Object.assign(settings, changed);
    });
  }

  /** Puts a win among the best times, unsigned, and returns its row; or nothing, if it was too slow. */
  addTime(seconds: number): BestTime | undefined {
    const row = { name: NOBODY, seconds };
    this.#update(({ bestTimes }) => {
      bestTimes.push(row);
      bestTimes.sort((a, b) => a.seconds - b.seconds);
      bestTimes.splice(BEST_TIMES_KEPT);
    });
    return this.data.bestTimes.includes(row) ? row : undefined;
  }

  /** Names a row from `addTime`, and remembers the name for the next win. Returns the row as it now is. */
  sign({ seconds }: BestTime, name: string): BestTime | undefined {
    const isRowOf = (owner: string) => (row: BestTime) =>
      row.seconds === seconds && row.name === owner;
    const signed = VISIBLE.test(name) ? name.trim() : NOBODY;
    this.#update((data) => {
      data.name = signed;
      const row = data.bestTimes.findLast(isRowOf(NOBODY));
      if (row) row.name = signed;
    });
    return this.data.bestTimes.findLast(isRowOf(signed));
  }

  /** Each change is made to what is stored now, so that what another tab has saved is kept. */
  #update(change: (data: ProfileData) => void): void {
    // A damaged save is backed up and replaced. One from a newer game is left alone.
    const overwrite = this.slot.problem?.reason === 'corrupt';
    const { ok, data } = this.slot.update(change, { overwrite });
    this.data = data;
    this.saveFailed = !ok;
  }
}

/** Anyone can edit what a browser has stored, so check it before trusting it. */
function isValid({ settings, name, bestTimes }: ProfileData): boolean {
  const isVolume = (value: number): boolean => Number.isFinite(value) && value >= 0 && value <= 1;
  return (
    isVolume(settings.musicVolume) &&
    isVolume(settings.effectsVolume) &&
    typeof (settings.shake ?? false) === 'boolean' &&
    typeof name === 'string' &&
    bestTimes.length <= BEST_TIMES_KEPT &&
    bestTimes.every((row) => typeof row.name === 'string' && Number.isFinite(row.seconds))
  );
}
