import { AudioPlugin, SaveSlot, ScenesPlugin, Strings, UIPlugin, notState } from 'waggle-engine';
import { keepState, type Engine } from 'waggle-engine';
import type { Assets } from './assets.js';
import type { Outside } from './outside.js';
import { INK, createTheme } from './style.js';
import { ENGLISH } from './words/english.js';
import { SPANISH } from './words/spanish.js';

const TABLES = { en: ENGLISH, es: SPANISH };
/** Seconds. Browsers pad an MP3 differently, so one period is looped from a little way in. */
const TUNES = { cellar: 25.6, lair: 19.2 };

/** What every screen needs, and what is kept from one visit to the next. */
export class Game {
  readonly engine: Engine;
  readonly assets: Assets;
  readonly outside: Outside;
  readonly words: Strings<typeof TABLES, 'en'>;
  /** Goes back to the title. */
  readonly quit: () => void;
  /** Of the dungeon that the title offers. */
  seed: string;
  isMuted: boolean;
  private readonly slot;

  constructor(engine: Engine, assets: Assets, outside: Outside, quit: () => void) {
    this.engine = engine;
    this.assets = assets;
    this.outside = notState({ ...outside });
    this.quit = quit;
    this.seed = outside.address?.seed ?? outside.today;
    this.words = new Strings(engine, 'en', TABLES);
    const defaults = { best: 0, muted: false, language: '' };
    this.slot = new SaveSlot('wicklings', { engine, version: 1, defaults });

    const { muted, language } = this.slot.load();
    if (language === 'en' || language === 'es') this.words.language = language;
    engine.use(AudioPlugin).muted = this.isMuted = muted;
    engine.use(ScenesPlugin);
    Object.assign(engine.use(UIPlugin).theme, createTheme(assets));
    engine.background = INK;
    keepState(engine, this);
  }

  get best(): number {
    return this.slot.load().best;
  }

  /** Returns true if no earlier score was as high. */
  keepScore(score: number): boolean {
    const isBest = score > this.best;
    if (isBest) this.slot.update((saved) => void (saved.best = score));
    return isBest;
  }

  toggleSound(): void {
    const muted = (this.isMuted = !this.isMuted);
    this.engine.use(AudioPlugin).muted = muted;
    this.slot.update((saved) => void (saved.muted = muted));
  }

  toggleLanguage(): void {
    const language = (this.words.language = this.words.language === 'en' ? 'es' : 'en');
    this.slot.update((saved) => void (saved.language = language));
  }

  /** Call it in every step, so that a tune begins when its file arrives. */
  playMusic(name: keyof typeof TUNES): void {
    const options = { fade: 1, volume: 0.7, loopStart: 0.1, loopEnd: 0.1 + TUNES[name] };
    this.engine.use(AudioPlugin).playMusic(this.assets.sounds[name]!, options);
  }
}
