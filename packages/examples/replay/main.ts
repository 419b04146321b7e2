import { Button, CircleShape, Decorative, Engine, RectangleShape, Text } from 'waggle-engine';
import { contain, enableDebug, hitTestRectangle, keepState, record, replay } from 'waggle-engine';
import type { Recording } from 'waggle-engine';

const VIEW = { x: 0, y: 0, width: 480, height: 480 };
const SPEED = 220;

/** The game knows nothing of replays. It only has to take its luck from `engine.random`. */
function setUpGame(engine: Engine): void {
  const { stage, hud, random } = engine;
  const hero = stage.add(
    new RectangleShape({ name: 'hero', x: 224, y: 224, width: 32, height: 32, fill: '#7fd1ff' }),
  );
  const coin = stage.add(new CircleShape({ name: 'coin', width: 24, height: 24, fill: '#ffc83d' }));
  const label = hud.add(new Text('Coins: 0', { x: 16, y: 16, font: '24px sans-serif' }));
  const moveCoin = (): void => coin.teleport(random.integer(20, 440), random.integer(80, 440));
  const score = keepState(engine, { coins: 0 });

  moveCoin();
  engine.enableJoystick({ show: 'touch' });
  engine.start({
    update(dt, input) {
      const held = (code: string): number => Number(input.isPressed(code));
      hero.x += (held('ArrowRight') - held('ArrowLeft')) * SPEED * dt;
      hero.y += (held('ArrowDown') - held('ArrowUp')) * SPEED * dt;
      contain(hero, VIEW);
      if (!hitTestRectangle(hero, coin)) return;
      label.text = `Coins: ${++score.coins}`;
      moveCoin();
    },
  });
}

/** Each run gets a new engine. One that replays records too, so the player can add to the run. */
function run(recording?: Recording): void {
  const canvas = document.querySelector('canvas')!;
  const engine = new Engine(canvas, { ...VIEW, fit: 'contain', background: '#1b2233' });
  const playback = recording && replay(engine, recording);
  const recorder = record(engine);
  const restart = (next: Recording): void => {
    engine.destroy();
    run(next);
  };
  enableDebug(engine, { recorder, onLoad: restart });
  setUpGame(engine);

  // These differ between a run and its replay, so they stay out of the checksums.
  const status = engine.hud.add(new Text('', { x: 16, y: 48, color: '#9fb0d0' })).set(Decorative);
  // With the focus it would take the arrow keys from the game, so it has a key of its own.
  const button = engine.hud.add(new Button('Replay (R)', { x: 340, y: 12, focusable: false }));
  const isReplaying = (): boolean => !!playback && engine.time.step <= playback.steps;
  // The click or key is in the recording too. The new engine waits until this one's step is over.
  const replayRun = (): void => {
    if (!isReplaying()) setTimeout(() => engine.signal.aborted || restart(recorder.recording));
  };
  button.on('click', replayRun);
  status.update = (_dt, input) => {
    if (input.wasPressed('KeyR')) replayRun();
    status.text = isReplaying()
      ? `Replaying: ${engine.time.step} of ${playback!.steps}`
      : 'Recording';
  };
}

run();
