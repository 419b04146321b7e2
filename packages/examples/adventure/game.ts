import { AudioPlugin, SaveSlot, ScenesPlugin, rich } from 'waggle-engine';
import type { Engine, FadeOptions, Frame, Markup, SaveStore, SceneDefinition } from 'waggle-engine';
import type { Assets, SoundName } from './assets.js';
import { createControls, labelsOf, type Controls } from './controls.js';
import { Progress } from './progress.js';
import { ENGLISH, type Words } from './words/english.js';
import { JAPANESE } from './words/japanese.js';

/** Seconds. Each file runs a little longer than its tune, so that no MP3 padding is in the loop. */
const TUNE_LENGTHS = { hills: 38.4, cave: 25.6 };

interface Settings {
  language: 'en' | 'ja';
  muted: boolean;
  bindings: Controls['bindings'];
}

/** What every scene shares: the files, the controls, the language and the saves. */
export class Game {
  readonly engine: Engine;
  readonly assets: Assets;
  readonly controls: Controls;
  readonly progress: Progress;
  /** Change them with `changeSettings`, which saves. */
  settings: Readonly<Settings>;
  private readonly title: SceneDefinition<Game>;
  private readonly settingsSlot: SaveSlot<Settings>;

  constructor(engine: Engine, assets: Assets, title: SceneDefinition<Game>, store?: SaveStore) {
    this.engine = engine;
    this.assets = assets;
    this.title = title;
    this.controls = createControls(engine);
    this.progress = new Progress(engine, store);
    this.settingsSlot = new SaveSlot<Settings>('three-embers-settings', {
      engine,
      store,
      version: 1,
      defaults: { language: 'en', muted: false, bindings: this.controls.bindings },
      validate: ({ language, muted }) => typeof language === 'string' && typeof muted === 'boolean',
    });
    this.settings = this.settingsSlot.load();
    this.controls.restore(this.settings.bindings);
    engine.use(AudioPlugin).muted = this.settings.muted;
  }

  get words(): Words {
    return this.settings.language === 'ja' ? JAPANESE : ENGLISH;
  }

  changeSettings(changes: Partial<Settings>): void {
    const change = (settings: Settings): Settings => ({ ...settings, ...changes });
    this.settings = this.settingsSlot.update(change, { overwrite: true }).data;
    this.engine.use(AudioPlugin).muted = this.settings.muted;
  }

  showTitle(options?: FadeOptions): void {
    this.engine.use(ScenesPlugin).switch(this.title, { ...options, data: this });
  }

  /** Reads a line's markup, and fills in the player's own keys. */
  format(line: string): Markup {
    const { key, pad } = labelsOf(this.engine, this.controls, 'throw');
    const embers = this.progress.count('ember');
    return rich(line, { throwKey: key, throwPad: pad, embers });
  }

  /** The frames of an animation. A still picture has one. */
  frames(name: string): Frame[] {
    return this.assets.atlas.frames(name);
  }

  picture(name: string): Frame {
    return this.frames(name)[0]!;
  }

  play(sound: SoundName, rate = 1): void {
    this.engine.use(AudioPlugin).play(this.assets.sounds[sound]!, { rate });
  }

  playMusic(tune: keyof typeof TUNE_LENGTHS): void {
    const loop = { loopStart: 0.1, loopEnd: 0.1 + TUNE_LENGTHS[tune] };
    this.engine
      .use(AudioPlugin)
      .playMusic(this.assets.sounds[tune]!, { ...loop, volume: 0.6, fade: 2 });
  }
}
