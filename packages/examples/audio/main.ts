import { AudioPlugin, Engine, keepState, lerp, loadAssets, loadSound } from 'waggle-engine';

const BAR_HEIGHT = 64;
const FADE = 1.5; // seconds

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 480,
  height: 480,
  fit: 'contain',
  background: '#1f2330',
});
const audio = engine.use(AudioPlugin);

const sounds = await loadAssets({
  pluck: loadSound(new URL('./pluck.wav', import.meta.url)),
  day: loadSound(new URL('./day.wav', import.meta.url)),
  night: loadSound(new URL('./night.wav', import.meta.url)),
});

const music = keepState(engine, { track: 'day' as 'day' | 'night' });
function choose(name: typeof music.track): void {
  music.track = name;
  audio.playMusic(sounds[name], { fade: FADE });
}

const tabs = [
  { label: 'Day', press: () => choose('day'), isOn: () => music.track === 'day' },
  { label: 'Night', press: () => choose('night'), isOn: () => music.track === 'night' },
  { label: 'Mute', press: () => (audio.muted = !audio.muted), isOn: () => audio.muted },
];
const tabWidth = engine.width / tabs.length;
const ripple = keepState(engine, { x: 0, y: 0, life: 0 });

audio.musicVolume = 0.6;
// This waits for the first click or key, as browsers demand.
choose('day');

engine.start({
  update(dt, { pointer }) {
    ripple.life = Math.max(0, ripple.life - 2 * dt);
    if (!pointer.wasPressed()) return;
    if (pointer.y < BAR_HEIGHT) {
      tabs[Math.floor(pointer.x / tabWidth)]?.press();
    } else {
      audio.play(sounds.pluck, {
        rate: lerp(2, 0.5, pointer.y / engine.height),
        pan: lerp(-1, 1, pointer.x / engine.width),
      });
      Object.assign(ripple, { x: pointer.x, y: pointer.y, life: 1 });
    }
  },
  draw(ctx) {
    ctx.font = 'bold 24px sans-serif';
    ctx.textAlign = 'center';
    tabs.forEach(({ label, isOn }, index) => {
      ctx.fillStyle = isOn() ? '#ffc83d' : '#394057';
      ctx.fillRect(index * tabWidth + 4, 4, tabWidth - 8, BAR_HEIGHT - 8);
      ctx.fillStyle = isOn() ? '#14161f' : '#eef0f6';
      ctx.fillText(label, (index + 0.5) * tabWidth, 41);
    });
    ctx.globalAlpha = ripple.life;
    ctx.fillStyle = '#ffc83d';
    ctx.beginPath();
    ctx.arc(ripple.x, ripple.y, lerp(70, 10, ripple.life), 0, Math.PI * 2);
    ctx.fill();
  },
});
