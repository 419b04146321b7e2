import { expect, test } from 'vitest';
import { AudioPlugin, Entity, loadSound, playRecording, record, type Engine } from 'waggle-engine';
import { newEngine, otherEngine } from './helpers.js';

/** A silent WAV file of 1,000 samples a second. */
function wavOf(samples: number) {
  const file = Buffer.alloc(44 + samples, 128);
  file.write('RIFF....WAVEfmt ');
  [16, 0x10001, 1000, 1000, 0x80001].forEach((word, i) => file.writeUInt32LE(word, 16 + i * 4));
  file.write('data', 36);
  file.writeUInt32LE(samples, 40);
  return `data:audio/wav;base64,${file.toString('base64')}`;
}

/** A game whose decoder makes each sound longer by `padding` samples. */
const gameWith = (padding: number) => async (engine: Engine) => {
  const [intro, bell, click] = await Promise.all(
    [2000, 500, 100].map((samples) => loadSound(wavOf(samples + padding))),
  );
  const box = engine.stage.add(new Entity({ x: intro!.duration * 1000 }));
  box.update = () => {
    engine.use(AudioPlugin).play(click!);
    box.y = bell!.duration * 1000;
  };
};

test("a replay has the lengths of sounds that the game read, whatever its own decoder's", async () => {
  const engine = newEngine();
  const recorder = record(engine);
  await gameWith(0)(engine);
  engine.step(5);
  const { recording } = recorder;
  expect(recording.answers!.map(([, , , answer]) => answer)).toEqual([2, 0.5]);

  const other = otherEngine();
  await playRecording(other, recording, gameWith(26));
  expect(other.stage.children[0]).toMatchObject({ x: 2000, y: 500 });
});
