import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AudioPlugin, Engine, loadSound, streamSound } from '../../../src/index.js';
import { FILES } from './fixtures.js';

const sound = await loadSound(join(FILES, 'tone.ogg'));

test("a game's audio code runs in Node", () => {
  const engine = Engine.headless();
  const audio = engine.use(AudioPlugin);
  const music = audio.playMusic(sound, { fade: 1 });
  expect(audio.playMusic(sound, { volume: 0.5 })).toBe(music);
  expect(music.volume).toBe(0.5);
  expect(audio.play(sound, { pan: 3 }).pan).toBe(1);
  engine.step();
  audio.stopMusic({ fade: 1 });
  expect(audio.playMusic(sound)).not.toBe(music);
  engine.destroy();
});

test('bad input is refused there as in a browser', () => {
  const audio = Engine.headless().use(AudioPlugin);
  expect(() => audio.play(Promise.resolve(sound) as never)).toThrow(
    '`await loadSound(url)`, but got an object (Promise)',
  );
  expect(() => audio.playMusic('tune.ogg' as never)).toThrow('but got "tune.ogg"');
  expect(() => audio.play(sound, { volume: NaN })).toThrow('`volume` must be');
  expect(() => audio.play(sound, { rate: 0 })).toThrow('`rate` must be');
  expect(() => audio.playMusic(sound, { fade: -1 })).toThrow('`fade` must be');
  expect(() => (audio.musicVolume = -1)).toThrow('`musicVolume` must be');
  expect(() => (audio.maxVoices = 0)).toThrow('`maxVoices` must be');
});

test('streams, loop points and pauses are checked and kept with no sound', () => {
  const audio = Engine.headless().use(AudioPlugin);
  const sound = { duration: 2 } as AudioBuffer;
  const voice = audio.playMusic(streamSound(['theme.ogg', 'theme.mp3']), { loopStart: 30 });
  voice.pause();
  audio.resume();
  expect(voice.paused).toBe(true);
  expect(audio.playMusic(sound, { loopEnd: 2.05 })).toBe(audio.playMusic(sound, { loopEnd: 2.05 }));
  expect(audio.playMusic(sound, { loopEnd: 1 })).not.toBe(audio.playMusic(sound));
  expect(() => audio.play(sound, { loopStart: 500 })).toThrow("within the sound's 2 seconds");
  expect(() => audio.play(sound, { loopStart: 1, loopEnd: 1 })).toThrow('more than `loopStart`');
  expect(() => audio.pause('voices' as never)).toThrow("'effects' or 'music'");
  expect(() => streamSound([])).toThrow('a URL, or a list of them');
});
