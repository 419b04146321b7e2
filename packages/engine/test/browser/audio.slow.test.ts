import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';
import type { Engine, Mixer } from '../../src/index.js';
import { FILES, TONES } from '../play/audio/fixtures.js';

interface Studio {
  engine: Engine;
  audio: Mixer;
  /** A sound whose every sample is `left` or `right`, so that any sample shows the gain. */
  steady(left: number, right?: number, seconds?: number): AudioBuffer;
  /** A mono sound of one second, whose every sample is its own time. */
  ramp(): AudioBuffer;
  /** Runs `action` that many seconds into the rendering. */
  at(seconds: number, action: () => void): void;
}

declare global {
  interface Window {
    studio: Studio;
    live: { contexts: AudioContext[]; starts: number; level(): number };
  }
}

async function openStudio() {
  const page = await openBlank({ html: '<canvas></canvas>', folder: FILES });
  await page.evaluate(() => {
    const engine = new window.waggle.Engine(document.querySelector('canvas')!);
    const steady = (left: number, right = left, seconds = 4) => {
      const sound = new AudioBuffer({
        numberOfChannels: 2,
        length: seconds * 48_000,
        sampleRate: 48_000,
      });
      sound.getChannelData(0).fill(left);
      sound.getChannelData(1).fill(right);
      return sound;
    };
    const ramp = () => {
      const sound = new AudioBuffer({ length: 48_000, sampleRate: 48_000 });
      sound.getChannelData(0).forEach((_, i, samples) => (samples[i] = i / 48_000));
      return sound;
    };
    const audio = engine.use(window.waggle.AudioPlugin);
    window.studio = { engine, audio, steady, ramp, at() {} };
  });
  return page;
}

/** Renders two seconds of what `script` plays, and gives each channel's samples at `times`. */
async function render(times: number[], script: (studio: Studio) => void) {
  const page = await openStudio();
  const context = await page.evaluateHandle(() => {
    const context = new OfflineAudioContext(2, 96_000, 48_000);
    window.studio.audio.playInto(context.destination);
    window.studio.at = (seconds, action) =>
      void context
        .suspend(seconds)
        .then(action)
        .finally(() => context.resume());
    return context;
  });
  await page.evaluate(script, await page.evaluateHandle(() => window.studio));
  return context.evaluate(async (context, times) => {
    const output = await context.startRendering();
    // All sound comes 6 ms late, for the limiter to see a peak coming.
    const channel = (index: number) => output.getChannelData(index).subarray(288);
    const [left, right] = [channel(0), channel(1)];
    const read = (samples: Float32Array) =>
      times.map((time) => Math.round(samples[Math.round(time * 48_000)]! * 100) / 100);
    const jumps = left.subarray(1).map((sample, index) => Math.abs(sample - left[index]!));
    return {
      left: read(left),
      right: read(right),
      peak: left.reduce((a, b) => Math.max(a, Math.abs(b))),
      largestJump: jumps.reduce((a, b) => Math.max(a, b)),
    };
  }, times);
}

/** Plays `count` sines of 440 Hz together. `distortion` is what else is heard, as a share. */
async function renderTones(level: number, count: number, start: number) {
  const page = await openStudio();
  return page.evaluate(
    async ({ level, count, start }) => {
      const angle = (index: number) => (index * 440 * 2 * Math.PI) / 48_000;
      const tone = new AudioBuffer({ length: 96_000, sampleRate: 48_000 });
      tone.getChannelData(0).forEach((_, i, all) => (all[i] = level * Math.sin(angle(i))));
      const context = new OfflineAudioContext(2, 96_000, 48_000);
      const { audio } = window.studio;
      audio.playInto(context.destination);
      void context.suspend(start).then(() => {
        for (let i = 0; i < count; i++) audio.play(tone);
        return context.resume();
      });
      const heard = (await context.startRendering()).getChannelData(0);
      const last = heard.subarray(48_000);
      const mean = (of: (sample: number, index: number) => number) =>
        last.reduce((sum, sample, index) => sum + of(sample, index), 0) / last.length;
      const along = (wave: (angle: number) => number) => mean((x, i) => x * wave(angle(i)));
      const tonePower = 2 * (along(Math.sin) ** 2 + along(Math.cos) ** 2);
      const played = tone.getChannelData(0);
      return {
        peak: heard.reduce((most, x) => Math.max(most, Math.abs(x))),
        largestChange: heard
          .subarray(288)
          .reduce((most, x, i) => Math.max(most, Math.abs(x - played[i]!)), 0),
        distortion: Math.sqrt(Math.abs(1 - tonePower / mean((x) => x * x))),
      };
    },
    { level, count, start },
  );
}

describe('rendered', () => {
  test('effects overlap, each with its volume and rate', async () => {
    const { left } = await render([0.25, 0.75, 1.5], ({ audio, steady }) => {
      const sound = steady(0.4, 0.4, 1);
      audio.play(sound, { volume: 0.5 });
      audio.play(sound, { rate: 2 });
    });
    expect(left).toEqual([0.6, 0.2, 0]);
  });

  test('a voice pans, and can be changed and stopped with no click', async () => {
    const { left, right, largestJump } = await render(
      [0.25, 0.75, 1.5],
      ({ audio, steady, at }) => {
        const voice = audio.play(steady(0.4, 0.1), { pan: -1 });
        at(0.5, () => (voice.volume = 0.2));
        at(1, () => voice.stop());
      },
    );
    expect([left, right]).toEqual([
      [0.25, 0.05, 0],
      [0, 0, 0],
    ]);
    expect(largestJump).toBeLessThan(0.01);
  });

  test('a mono sound keeps its level, and no pan makes a channel louder', async () => {
    const { left, right, peak } = await render(
      [0.8, 1.1, 1.5, 1.9],
      ({ audio, steady, ramp, at }) => {
        audio.play(ramp());
        at(1.01, () => {
          const voice = audio.play(steady(0.8), { pan: -1 });
          at(1.3, () => (voice.pan = -0.5));
          at(1.7, () => (voice.pan = 1));
        });
      },
    );
    expect([left, right]).toEqual([
      [0.8, 0.8, 0.8, 0],
      [0.8, 0, 0.33, 0.8],
    ]);
    expect(peak).toBeLessThanOrEqual(1);
  });

  test('an intro plays once, and a paused voice goes on from its place in the loop', async () => {
    const times = [0.1, 0.6, 0.9, 1.2, 1.6, 1.9];
    const { left } = await render(times, ({ audio, ramp, at }) => {
      const voice = audio.play(ramp(), { loopStart: 0.2, loopEnd: 0.5 });
      // At 0.8 it is back at 0.2. With its fade, the pause comes at 0.2 + 0.202 / 2.
      at(0.8, () => (voice.rate = 0.5));
      at(0.992, () => voice.pause());
      at(1.1, () => (voice.volume = 1));
      at(1.4, () => voice.resume());
    });
    expect(left).toEqual([0.1, 0.3, 0.25, 0, 0.4, 0.25]);
  });

  test("a group's pause holds what plays, and not what starts later", async () => {
    const times = [0.1, 0.4, 0.7, 1, 1.3, 1.6];
    const { left, largestJump } = await render(times, ({ engine, audio, steady, at }) => {
      audio.playMusic(steady(0.01));
      const own = audio.play(steady(0.02));
      audio.play(steady(0.04, 0.04, 2));
      engine.start({ enter: () => audio.play(steady(0.08)) });
      at(0.25, () => {
        audio.pause('effects');
        own.pause();
        audio.play(steady(0.16), { fade: 0.05, signal: engine.signal });
      });
      at(0.55, () => audio.pause());
      at(0.85, () => audio.resume('music'));
      at(1.15, () => {
        engine.start({});
        audio.resume();
      });
      at(1.45, () => own.resume());
    });
    // The sound of 0.08 is gone with its scene.
    expect(left).toEqual([0.15, 0.17, 0, 0.01, 0.21, 0.23]);
    expect(largestJump).toBeLessThan(0.01);
  });

  test('the limiter leaves a quiet sum alone, and holds a loud one under 1', async () => {
    const { left, peak } = await render([0.4, 0.9, 1.9], ({ audio, steady, at }) => {
      audio.play(steady(0.5));
      at(0.5, () => {
        for (let i = 0; i < 10; i++) audio.play(steady(0.8, 0.8, 0.5));
      });
    });
    expect([left[0], left[2]]).toEqual([0.5, 0.5]);
    // Below 1, so it was turned down rather than cut off.
    expect(left[1]).toBeGreaterThan(0.8);
    expect(left[1]).toBeLessThan(0.97);
    expect(peak).toBeLessThanOrEqual(1);
  });

  test.each([0.001, 0.5, 1])('a tone of level %s is untouched from its start', async (level) => {
    expect((await renderTones(level, 1, 0)).largestChange).toBeLessThan(1e-4);
  });

  test.each([
    [2, 0],
    [10, 0],
    [10, 0.4],
    [32, 0.4],
  ])('%i loud tones at once, from %s s, are turned down and not cut off', async (count, start) => {
    const { peak, distortion } = await renderTones(0.8, count, start);
    expect(peak).toBeGreaterThan(0.8);
    expect(peak).toBeLessThan(1);
    expect(distortion).toBeLessThan(0.01);
  });

  test('past the cap, the oldest effect goes, and loops and music stay', async () => {
    const { left } = await render([0, 0.75], ({ audio, steady, at }) => {
      audio.maxVoices = 3;
      audio.playMusic(steady(0.01));
      audio.play(steady(0.02, 0, 0.125), { loop: true });
      for (let i = 0; i < 100; i++) audio.play(steady(0.04, 0, 1));
      audio.play(steady(0.08));
      at(0.5, () => audio.play(steady(0.16)));
    });
    expect(left).toEqual([0.15, 0.27]);
  });

  test('silent loops cut nothing short, and a loop that gave way comes back in time', async () => {
    const { left, right } = await render([0.25, 0.6, 0.9], ({ audio, steady, ramp, at }) => {
      audio.play(steady(0.1, 0), { loop: true });
      const quiet = audio.play(ramp(), { loop: true, volume: 0, pan: 1 });
      for (let i = 0; i < 32; i++) audio.play(steady(0.5), { loop: true, volume: 0 });
      at(0.375, () => {
        audio.maxVoices = 2;
        quiet.volume = 0.5;
        const loud = audio.play(steady(0.2, 0), { loop: true });
        at(0.75, () => loud.stop());
      });
    });
    expect([left, right]).toEqual([
      [0.1, 0.3, 0.1],
      [0, 0, 0.45],
    ]);
  });

  test('a restore stops a loop born since, brings one back, and leaves the music', async () => {
    const { left, right } = await render([0.25, 0.75], ({ engine, audio, steady, ramp, at }) => {
      const hum = audio.play(steady(0.1, 0), { loop: true });
      const state = window.waggle.captureState(engine);
      audio.playMusic(ramp(), { pan: 1 });
      hum.volume = 2;
      hum.stop();
      audio.play(steady(0.4, 0), { loop: true });
      at(0.5, () => window.waggle.restoreState(engine, state));
    });
    expect([left, right]).toEqual([
      [0.4, 0.1],
      [0.25, 0.75],
    ]);
  });

  test('a placed loop follows its entity, comes back in time, and ends with it', async () => {
    const times = [0.1, 0.24, 0.4, 0.6, 0.74, 0.9];
    const { left, right } = await render(times, ({ engine, ramp, at }) => {
      const spatial = engine.use(window.waggle.SpatialAudioPlugin);
      const torch = engine.stage.add(new window.waggle.Entity({ x: 150, y: 75 }));
      spatial.play(ramp(), torch, { loop: true, near: 200, far: 400 });
      const stepAt = (time: number, change: () => void) =>
        at(time, () => (change(), engine.step()));
      stepAt(0.125, () => (torch.x = 0));
      stepAt(0.25, () => (torch.x = 1000));
      stepAt(0.5, () => (spatial.listener = { x: 1000, y: 375 }));
      stepAt(0.625, () => (spatial.listener = torch));
      stepAt(0.75, () => torch.destroy());
    });
    expect([left, right]).toEqual([
      [0.1, 0.24, 0, 0.15, 0.74, 0],
      [0.1, 0.04, 0, 0.15, 0.74, 0],
    ]);
  });

  test('sounds out of earshot make no nodes, and one that has run its length is gone', async () => {
    const { left } = await render([0.1, 0.6], ({ engine, steady, at }) => {
      const spatial = engine.use(window.waggle.SpatialAudioPlugin);
      const [far, hum] = [{ x: 5000, y: 0 }, steady(0.5)];
      spatial.play(hum, { x: 150, y: 75 }, { volume: 0.2 });
      const { createGain } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.createGain = () => {
        throw new Error('A node was made.');
      };
      for (let i = 0; i < 100; i++) spatial.play(hum, { x: -5000, y: i }, { loop: true });
      spatial.play(steady(0.4, 0.4, 0.25), far);
      spatial.play(steady(0.2, 0.2, 1), far);
      engine.step();
      BaseAudioContext.prototype.createGain = createGain;
      at(0.5, () => ((spatial.listener = far), engine.step()));
    });
    expect(left).toEqual([0.1, 0.2]);
  });

  test('music loops and cross-fades, and asking for the same track changes nothing', async () => {
    const { left, right } = await render([0.25, 0.75, 1, 1.75], ({ audio, steady, at }) => {
      const [first, second] = [steady(0.8, 0, 0.125), steady(0, 0.8, 0.125)];
      audio.playMusic(first);
      at(0.5, () => audio.playMusic(second, { fade: 1 }));
      at(0.875, () => audio.playMusic(second, { fade: 1 }));
    });
    expect([left, right]).toEqual([
      [0.8, 0.6, 0.4, 0],
      [0, 0.2, 0.4, 0.8],
    ]);
  });

  test('a fade turns round from where it is', async () => {
    const { left, largestJump } = await render([0.5, 1, 1.75], ({ audio, steady, at }) => {
      audio.playMusic(steady(0.8), { fade: 1 });
      at(0.5, () => audio.stopMusic({ fade: 1 }));
    });
    expect(left).toEqual([0.4, 0.2, 0]);
    expect(largestJump).toBeLessThan(0.01);
  });

  test('the three volumes multiply, and mute keeps them', async () => {
    const { left, right } = await render([0, 0.75, 1.5], ({ audio, steady, at }) => {
      audio.playMusic(steady(0.8, 0));
      audio.play(steady(0, 0.8));
      Object.assign(audio, { masterVolume: 0.5, musicVolume: 0.5, effectsVolume: 0.25 });
      at(0.5, () => (audio.muted = true));
      at(1, () => (audio.muted = false));
    });
    expect([left, right]).toEqual([
      [0.2, 0, 0.2],
      [0.1, 0, 0.1],
    ]);
  });

  test("a scene's loops end with it, and everything with the engine", async () => {
    const { left } = await render([0.25, 0.75, 1.5], ({ engine, audio, steady, at }) => {
      engine.start({
        enter({ signal }) {
          audio.play(steady(0.1), { loop: true });
          audio.play(steady(0.2), { signal });
          audio.play(steady(0.3), { signal: AbortSignal.abort() });
          audio.play(steady(0.04));
          audio.playMusic(steady(0.01));
        },
      });
      at(0.5, () => engine.start({}));
      at(1, () => engine.destroy());
    });
    expect(left).toEqual([0.35, 0.05, 0]);
  });
});

test('every format decodes, and a list falls back past one that does not', async () => {
  const page = await openStudio();
  const lists = [...TONES, ['missing.ogg', '../fixtures.ts', 'tone.wav']];
  const durations = await page.evaluate(
    (lists) =>
      Promise.all(lists.map(async (urls) => (await window.waggle.loadSound(urls)).duration)),
    lists,
  );
  for (const duration of durations) expect(Math.abs(duration - 0.5)).toBeLessThan(0.08);
  await expect(page.evaluate(() => window.waggle.loadSound('../fixtures.ts'))).rejects.toThrow(
    /fixtures\.ts: .*decode/,
  );
});

describe('live', () => {
  /** Puts an analyser where the speakers would be, and counts the sounds that start. */
  async function openLive() {
    const page = await openStudio();
    await page.evaluate(() => {
      let analyser: AnalyserNode | undefined;
      const samples = new Float32Array(1);
      const level = () => {
        analyser?.getFloatTimeDomainData(samples);
        return Math.round(samples[0]! * 100) / 100;
      };
      const live: Window['live'] = (window.live = { contexts: [], starts: 0, level });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          live.contexts.push(this);
          analyser = this.createAnalyser();
          Object.defineProperty(this, 'destination', { value: analyser });
        }
        override createBufferSource() {
          live.starts++;
          return super.createBufferSource();
        }
      };
    });
    return page;
  }

  const hears = (page: Page, level: number) =>
    expect.poll(() => page.evaluate(() => window.live.level())).toBe(level);
  const becomes = (page: Page, state: string) =>
    expect
      .poll(() => page.evaluate(() => window.live.contexts.map((context) => context.state)))
      .toEqual([state]);
  const starts = (page: Page) => page.evaluate(() => window.live.starts);
  const playMusic = (page: Page) =>
    page.evaluate(() => void window.studio.audio.playMusic(window.studio.steady(0.1)));
  const playEffect = (page: Page) =>
    page.evaluate(() => void window.studio.audio.play(window.studio.steady(0.2, 0.2, 60)));

  test('at the first gesture, music starts once and stale effects are dropped', async () => {
    const page = await openLive();
    await playMusic(page);
    await playEffect(page);
    expect(await page.evaluate(() => window.live.contexts.length)).toBe(0);
    await page.click('canvas');
    await hears(page, 0.1);
    await page.keyboard.press('KeyA');
    await playEffect(page);
    await hears(page, 0.3);
    expect(await starts(page)).toBe(2);
    await page.evaluate(() => window.studio.engine.destroy());
    await becomes(page, 'closed');
  });

  test('the sound of the first gesture is heard', async () => {
    const page = await openLive();
    await page.evaluate(() => {
      const { engine, audio, steady } = window.studio;
      const sound = steady(0.2, 0.2, 60);
      engine.on('gesture', () => audio.play(sound));
    });
    await page.keyboard.press('KeyA');
    await hears(page, 0.2);
  });

  test('a gesture elsewhere on the page is enough', async () => {
    const page = await openLive();
    await playMusic(page);
    await page.mouse.click(700, 500);
    await page.evaluate(() => window.studio.engine.step());
    await hears(page, 0.1);
  });

  test('after an interruption, each gesture tries again until one works', async () => {
    const page = await openLive();
    await playMusic(page);
    await page.keyboard.press('KeyA');
    await hears(page, 0.1);
    await page.evaluate(async () => {
      const context = window.live.contexts[0]!;
      await context.suspend();
      Object.defineProperty(context, 'state', { value: 'interrupted', configurable: true });
      const answers = [
        () => Promise.reject(new DOMException('', 'InvalidStateError')),
        () => new Promise<void>(() => {}),
      ];
      context.resume = () => {
        if (!answers.length) Reflect.deleteProperty(context, 'state');
        return answers.shift()?.() ?? AudioContext.prototype.resume.call(context);
      };
    });
    await page.keyboard.press('KeyA');
    await playEffect(page);
    await page.keyboard.press('KeyA');
    await becomes(page, 'interrupted');
    await page.keyboard.press('KeyA');
    await becomes(page, 'running');
    expect(await starts(page)).toBe(1);
  });

  test('a context whose clock stands still is restarted, and then replaced', async () => {
    const page = await openLive();
    await playMusic(page);
    await page.keyboard.press('KeyA');
    await hears(page, 0.1);
    const states = await page.evaluateHandle(() => {
      const context = window.live.contexts[0]!;
      const states: string[] = [];
      Object.defineProperty(context, 'currentTime', { value: context.currentTime });
      context.addEventListener('statechange', () => states.push(context.state));
      document.dispatchEvent(new Event('visibilitychange'));
      return states;
    });
    await expect
      .poll(() => states.jsonValue(), { timeout: 10_000 })
      .toEqual(['suspended', 'running']);
    await page.keyboard.press('KeyA');
    await expect.poll(() => states.jsonValue()).toEqual(['suspended', 'running', 'closed']);
    await hears(page, 0.1);
    expect(await page.evaluate(() => window.live.contexts.length)).toBe(2);
  });

  test('a stream is never decoded, and pauses, loops and lets go of its file', async () => {
    const page = await openLive();
    const warnings: string[] = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    const stream = await page.evaluateHandle(() => {
      // Half a second of 0.25 and then a second of 0.5, as a WAV file.
      const samples = new Int16Array(12_000).fill(8192).fill(16_384, 4000);
      const format = new Uint32Array([16, 0x10001, 8000, 16_000, 0x100002]);
      const size = (extra: number) => new Uint32Array([samples.byteLength + extra]);
      const file = new Blob(['RIFF', size(36), 'WAVEfmt ', format, 'data', size(0), samples]);
      const seen = { elements: [] as HTMLAudioElement[], seeks: [] as number[] };
      window.Audio = class extends Audio {
        constructor() {
          super();
          seen.elements.push(this);
          this.onseeking = () => seen.seeks.push(Math.floor(this.currentTime * 2) / 2);
        }
      };
      const sound = window.waggle.streamSound(['../fixtures.ts', URL.createObjectURL(file)]);
      const options = { volume: 0.5, loopStart: 0.5, loopEnd: 0.9 };
      return { ...seen, voice: window.studio.audio.playMusic(sound, options) };
    });
    const isPaused = () => stream.evaluate(({ elements }) => elements.map(({ paused }) => paused));
    expect(await isPaused()).toEqual([]);
    await page.keyboard.press('KeyA');
    await hears(page, 0.25);
    await expect.poll(() => stream.evaluate(({ seeks }) => seeks.slice(0, 2))).toEqual([0.5, 0.5]);
    await stream.evaluate(({ voice }) => voice.pause());
    await expect.poll(isPaused).toEqual([true]);
    await hears(page, 0);
    await stream.evaluate(({ voice }) => voice.resume());
    await hears(page, 0.25);
    await page.evaluate(() => {
      window.studio.audio.playMusic(window.waggle.streamSound('../fixtures.ts'), { fade: 0.1 });
    });
    await expect.poll(() => stream.evaluate(({ elements }) => elements[0]!.readyState)).toBe(0);
    await expect
      .poll(() => warnings.join())
      .toContain('Could not stream ../fixtures.ts: it is missing');
    expect(await starts(page)).toBe(0);
  });

  test('a hidden tab is silent, and only the music comes back', async () => {
    const page = await openLive();
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await page.keyboard.press('KeyA');
    await playMusic(page);
    await hears(page, 0.1);
    await playEffect(page);
    await hears(page, 0.3);
    await setHidden(true);
    await playEffect(page);
    await page.keyboard.press('KeyA');
    await becomes(page, 'suspended');
    await setHidden(false);
    await becomes(page, 'running');
    await hears(page, 0.1);
    expect(await starts(page)).toBe(2);
  });
});
