import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Random, type Button, type ScrollView, type TextInput } from 'waggle-engine';
import { isShakeOn } from '../src/menus/settings.js';
import { BLOBS, DOOR, EXPLORER, TREASURE, VIEW } from '../src/rules.js';
import { formatTime } from '../src/theme.js';
import { STRIDE, openGame, startAlone, startPlaying } from './play.js';

describe.each([
  { device: 'Arrow', confirm: 'Enter', back: 'Escape', pause: 'Escape' },
  { device: 'Pad', confirm: 'PadSouth', back: 'PadEast', pause: 'PadStart' },
] as const)('with $device keys alone', ({ device, confirm, back, pause }) => {
  const [up, down, left, right] = ['Up', 'Down', 'Left', 'Right'].map((way) => device + way) as [
    string,
    string,
    string,
    string,
  ];

  test('the title leads to the best times, the settings and the game', async () => {
    const player = await openGame();
    expect(player.focused).toBe('Play');
    player.press(down, confirm);
    expect(player.menuText).toEqual(['Best times', 'Nobody has escaped yet.']);
    player.press(back, right, confirm, left, down, right, down, confirm, down, confirm);
    expect(player.game.profile.data.settings).toEqual({
      musicVolume: 0.5,
      effectsVolume: 0.9,
      shake: false,
    });
    expect([player.menu, player.focused]).toEqual([undefined, 'Settings']);
    player.press(up, confirm);
    player.waitForLevel();
  });

  test('the pause menu holds the game still, and lets it go on', async () => {
    const player = await startPlaying();
    const state = () => [player.level.seconds, player.explorer.y, player.blobs[0]!.y];
    player.press(pause);
    const paused = state();
    player.press(down, confirm);
    expect(player.menu?.name).toBe('Settings');
    player.press(back);
    player.engine.step(60);
    expect([player.menu?.name, state()]).toEqual(['Paused', paused]);

    player.press(up, confirm);
    expect(player.level.seconds).toBeGreaterThan(paused[0]!);
    for (const way of [back, pause]) {
      player.press(pause, way);
      expect([player.engine.scenes.length, player.game.joystick.enabled]).toEqual([1, true]);
    }
  });

  test('the pause menu restarts and quits', async () => {
    const player = await startPlaying();
    player.hold(right, 1);
    player.press(pause, down, down, confirm);
    player.waitForLevel();
    expect([player.explorer.x, player.game.joystick.enabled]).toEqual([EXPLORER.startX, true]);
    player.press(pause, down, down, down, confirm);
    player.engine.step(30);
    expect([player.has('level'), player.focused]).toEqual([false, 'Play']);
  });

  test('a win is signed, listed and played again', async () => {
    const player = await startPlaying();
    player.win(device);
    player.waitForMenu();
    expect(player.focused).toBe('Your name');
    player.press(confirm);
    const time = formatTime(player.level.seconds);
    expect(player.menuText).toEqual(['You won!', `Your time: ${time}`, '1.  Explorer', time]);
    player.press(confirm);
    player.waitForLevel();
  });
});

test('touch alone goes through every screen, and the joystick is only in play', async () => {
  const player = await openGame();
  const { joystick, profile, ui } = player.game;
  expect(joystick.enabled).toBe(false);
  player.tap('Best times', 'Back', 'Settings', 'Music', 'Shake and rumble', 'Back', 'Play');
  expect(profile.data.settings).toMatchObject({ musicVolume: 0.5, shake: false });
  player.waitForLevel();
  player.tap('Pause');
  expect([player.menu?.name, joystick.enabled]).toEqual(['Paused', false]);
  player.tap('Resume');

  const push = (x: number, y: number) =>
    joystick.hold({ x: joystick.baseX + x, y: joystick.baseY + y });
  const { explorer, treasure, door } = player.level;
  explorer.health = Number.MAX_SAFE_INTEGER;
  push(40, 0);
  player.stepUntil(() => treasure.isCarried);
  player.stepUntil(() => {
    push(door.centerX - treasure.centerX, door.centerY - treasure.centerY);
    return player.level.outcome;
  });
  player.waitForMenu();
  expect([joystick.enabled, joystick.active]).toEqual([false, false]);
  ui.type('Zoë');
  player.tap('Save');
  expect(player.menuText).toContain('1.  Zoë');
  player.tap('Quit to title');
  player.stepUntil(() => player.has('Play'));
});

describe('with a gamepad plugged in', () => {
  function plugIn() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const playEffect = vi.fn(async () => {});
    const pad = { index: 0, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
    vi.stubGlobal('navigator', {
      getGamepads: () => [{ ...pad, vibrationActuator: { playEffect } }],
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    return { axes: pad.axes, playEffect };
  }

  test('its stick walks, gently or at full speed', async () => {
    const { axes } = plugIn();
    const player = await startAlone();
    const { y } = player.explorer;
    axes[1] = 1;
    player.engine.step(2);
    expect(player.explorer.y).toBeCloseTo(y + 2 * STRIDE);
    axes[1] = 0.6;
    player.engine.step(2);
    expect(player.explorer.y).toBeCloseTo(y + 3 * STRIDE);
  });

  test('a hit rumbles', async () => {
    const { playEffect } = plugIn();
    const player = await startPlaying();
    player.explorer.health = 5 * BLOBS.damage;
    player.suffer(5);
    expect(playEffect).toHaveBeenCalledOnce();
  });

  test('a name is spelled on letter buttons', async () => {
    plugIn();
    const player = await startPlaying();
    player.win('Pad');
    player.waitForMenu();
    player.press('PadDown', 'PadSouth', 'PadLeft', 'PadSouth', 'PadSouth');
    expect(player.find<TextInput>('Your name').value).toBe('DCC');
    player.press('PadDown', 'PadDown', 'PadDown', ...Array(3).fill('PadRight'), 'PadSouth');
    player.press('PadDown', 'PadSouth');
    expect(player.menuText).toContain('1.  DC');
  });

  test.each([
    [288, 'AEIMQUY'],
    [390, 'AFKPUZ'],
    [720, 'AJS'],
  ])('at %i px, every letter suits a finger and the menu fits', async (side, firstColumn) => {
    plugIn();
    const player = await startPlaying();
    const pixelSize = side / VIEW.width;
    player.engine.send('device', { pixelSize });
    player.win('Pad');
    player.waitForMenu();
    expect(player.menu!.height).toBeLessThanOrEqual(VIEW.height);
    for (const letter of 'AZ<M') {
      const button = player.find(letter);
      expect(Math.min(button.width, button.height) * pixelSize).toBeGreaterThanOrEqual(44);
      player.find<ScrollView>('Letters').scrollIntoView(button);
      player.tap(letter);
    }
    expect(player.find<TextInput>('Your name').value).toBe('AM');

    // The pad reaches the rows that are scrolled away, and only then the button below.
    player.find<Button>('A').focus();
    const path = [player.focused];
    while (path.length < 9 && player.focused !== 'Save') {
      player.press('PadDown');
      path.push(player.focused);
    }
    expect(path.join('')).toBe(`${firstColumn}Save`);
  });
});

test('after a click on the floor, WASD and Enter still work the title', async () => {
  const player = await openGame();
  player.click({ x: 256, y: 100 });
  expect(player.focused).toBe('Play');
  player.press('KeyS', 'KeyD', 'Enter');
  expect(player.menu?.name).toBe('Settings');
});

test('a double tap on Back does not quit, and a key held through the pause walks', async () => {
  const player = await startPlaying();
  player.tap('Pause', 'Settings');
  player.gestures.doubleTap('Back');
  player.engine.input.setKey('KeyD', true);
  player.engine.step(30);
  expect(player.menu?.name).toBe('Paused');
  player.press('Escape');
  expect(player.explorer.x).toBeGreaterThan(EXPLORER.startX);
});

test('shake follows the device until the player chooses', async () => {
  const player = await openGame();
  player.engine.send('device', { reducesMotion: true });
  player.tap('Settings', 'Music');
  expect(isShakeOn(player.game)).toBe(false);
  player.tap('Shake and rumble');
  expect(isShakeOn(player.game)).toBe(true);
});

test('a very wide name is cut short, and its time stays in line', async () => {
  const player = await openGame();
  const { engine, profile } = player.game;
  engine.measureText = (text) => [...text].reduce((sum, sign) => sum + (sign > 'z' ? 40 : 10), 0);
  profile.sign(profile.addTime(1)!, '🐝'.repeat(10));
  profile.addTime(2);
  player.tap('Best times');
  expect(player.menuText[1]).toBe('1.  🐝🐝🐝🐝...');
  const times = player
    .find('best times table')
    .children.map((row) => row.children[1]!.worldBounds().x);
  expect(times[0]).toBe(times[1]);
});

test('leaving the window pauses, once', async () => {
  const player = await startPlaying();
  player.engine.dispatch({ type: 'blur' });
  player.engine.dispatch({ type: 'hide' });
  player.engine.step(2);
  expect([player.menu?.name, player.engine.scenes.length]).toEqual(['Paused', 2]);
});

test('a pause in the very step of a win loses nothing', async () => {
  const player = await startPlaying();
  player.level.treasure.isCarried = true;
  player.explorer.teleport(DOOR.x - TREASURE.carriedAt.x, DOOR.y - TREASURE.carriedAt.y);
  player.press('Escape', 'Escape');
  player.waitForMenu();
  expect([player.menu?.name, player.game.joystick.enabled]).toEqual(['You won!', false]);
});

test('after the end, Escape neither pauses nor leaves the player with no menu', async () => {
  const player = await startPlaying();
  player.lose();
  player.press('Escape');
  player.waitForMenu();
  player.press('Escape');
  expect([player.menu?.name, player.focused]).toEqual(['You lost!', 'Play again']);
});

test.each([1, 2, 3])('mashing keys never strands the player (seed %i)', async (seed) => {
  const player = await openGame({ seed });
  const { engine, scenes, joystick } = player.game;
  const keys = ['Enter', 'Escape', 'KeyP', 'PadEast', 'ArrowDown', 'ArrowUp', 'ArrowRight', 'Tab'];
  const dice = new Random(seed);
  const seen = new Set<string>();
  for (let step = 0; step < 3000; step++) {
    for (const code of keys) if (dice.float() < 0.1) engine.input.setKey(code, dice.float() < 0.5);
    if (dice.float() < 0.01) engine.dispatch({ type: 'blur' });
    engine.step();
    if (scenes.changing) continue;
    const { menu } = player;
    const isPlaying = player.has('level') && !menu && !player.level.outcome;
    if (isPlaying || menu) expect(joystick.enabled).toBe(isPlaying);
    expect(engine.scenes.length).toBeLessThanOrEqual(menu ? 2 : 1);
    seen.add(menu?.name ?? (isPlaying ? 'play' : 'title'));
  }
  expect([...seen]).toEqual(expect.arrayContaining(['title', 'play', 'Paused', 'Settings']));
});
