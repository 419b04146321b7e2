import { expect, test } from 'vitest';
import { Actions, Button, Dialog, Panel, Tester, TextInput, Tooltip } from 'waggle-engine';
import {
  UIMenu,
  UIPlayer,
  Engine,
  Grid,
  playRecording,
  record,
  type UIPlayerOptions,
} from 'waggle-engine';
import { setUp } from './setup.js';

const WASD = { up: ['KeyW'], down: ['KeyS'], activate: ['KeyF'], back: ['KeyG'] };

function twoMenus(options: (engine: Engine) => UIPlayerOptions = () => ({ keys: WASD, pad: 2 })) {
  const game = setUp();
  const { engine, ui } = game;
  const [left, right] = ['L', 'R'].map((side, i) => {
    const children = [1, 2, 3].map((n) => new Button(side + n));
    return engine.hud.add(new Panel({ x: i * 400, width: 300, children })).set(UIMenu);
  }) as [Panel, Panel];
  const two = new UIPlayer(engine, right, options(engine));
  /** As a real pad does, under both of a button's names. */
  const hold = (pad: number, part: string, down = true) => {
    for (const code of [`Pad${part}`, `Pad${pad}${part}`])
      engine.input.setKey(code, down, `Pad${pad}`);
    engine.step();
  };
  return {
    ...game,
    ...{ left, right, two, hold },
    tester: new Tester(engine),
    /** Leaves out the panels, to which clicks bubble. */
    take: (type: 'click') => game.take(type).filter((line) => line !== 'click '),
    tap: (pad: number, ...parts: string[]) =>
      parts.forEach((part) => (hold(pad, part), hold(pad, part, false))),
    where: () => `${ui.focused?.name ?? '-'} ${two.focused?.name ?? '-'}`,
  };
}

test('each player has their own keys and focus, and never strays into the other menu', () => {
  const { tester, where, take } = twoMenus();
  tester.press('KeyS', 'KeyS');
  expect(where()).toBe('- R2');
  tester.press('ArrowDown', 'ArrowRight', 'Tab', 'Tab');
  expect(where()).toBe('L3 R2');
  tester.press('KeyF', 'Enter');
  expect(take('click')).toEqual(['click R2', 'click L3']);
});

test('two pads work at once, even on one button, and the game sees neither', () => {
  const { hold, tap, where, engine, watch } = twoMenus();
  const seen = watch(() =>
    ['PadDown', 'Pad1Down', 'Pad2Down'].some((code) => engine.input.isPressed(code)),
  );
  hold(2, 'Down');
  tap(1, 'Down', 'Down');
  expect(where()).toBe('L2 R1');
  engine.step(21);
  expect(where()).toBe('L2 R2');
  expect(seen).not.toContain(true);
});

test("a player's keys reach the game, and no other menu, while theirs is hidden", () => {
  const { right, tap, where, engine, watch } = twoMenus();
  right.visible = false;
  const seen = watch(() => engine.input.wasPressed('Pad2Down'));
  tap(2, 'Down');
  expect([where(), seen[0]]).toEqual(['- -', true]);
});

test('actions work it as they are bound at the time, with their pad', () => {
  let actions!: Actions<'down' | 'jump'>;
  const { tester, tap, take, where } = twoMenus((engine) => {
    actions = new Actions(engine, { down: ['KeyK'], jump: ['PadWest'] }, { pad: 3 });
    return { actions, actionNames: { activate: 'jump' } };
  });
  tester.press('KeyK');
  actions.bind('down', ['KeyJ']);
  tester.press('KeyK', 'KeyJ');
  tap(3, 'West');
  tap(1, 'West');
  expect([where(), take('click')]).toEqual(['- R2', ['click R2']]);
});

test("a click or focus() moves the owner's focus alone", () => {
  const { tester, where } = twoMenus();
  tester.click('L2');
  tester.click('R3');
  expect(where()).toBe('L2 R3');
  tester.find<Button>('R1').focus();
  expect(where()).toBe('L2 R1');
});

test("a dialog in a player's menu stops only that player", () => {
  const { tester, where, right, take } = twoMenus();
  tester.press('KeyS', 'ArrowDown');
  right.add(new Dialog('Sell?', { x: 0, y: 200, children: [new Button('Yes')] }));
  tester.press('ArrowDown', 'Escape');
  tester.click('R3');
  tester.click('L2');
  expect([where(), take('click')]).toEqual(['L2 Yes', ['click L2']]);
  tester.press('KeyG');
  expect(where()).toBe('L2 R1');
});

test("a dialog over both is everyone's, unless it holds the player's menu", () => {
  const { tester, tap, where, engine, right } = twoMenus();
  tester.press('KeyS', 'ArrowDown');
  const children = ['A', 'B', 'C'].map((name) => new Button(name));
  const dialog = engine.hud.add(new Dialog('Paused', { children }));
  tester.press('KeyS');
  tap(2, 'Down');
  expect(where()).toBe('C R1');
  dialog.add(right);
  tester.press('KeyS');
  expect(where()).toBe('C R2');
});

test('each has a tooltip of their own', () => {
  const { tester, engine } = twoMenus();
  const tips = ['L1', 'R1'].map((name) => tester.find(name).add(new Tooltip(name)));
  tester.press('KeyS', 'ArrowDown');
  engine.step(40);
  expect(tips.map(({ isShown }) => isShown)).toEqual([true, true]);
});

test("a password in a player's menu can be typed, and stays out of a recording", () => {
  const { tester, right, engine } = twoMenus();
  const recorder = record(engine);
  const field = right.add(new TextInput('Code', { password: true }));
  tester.click('Code');
  tester.type('sesame');
  expect(field.value).toBe('sesame');
  expect(JSON.stringify(recorder.recording)).not.toContain('sesame');
});

test('both menus, with their tooltips, replay exactly', async () => {
  const build = (engine: Engine) => {
    const children = ['A', 'B'].map((name) => new Button(name));
    const tip = children[1]!.add(new Tooltip('The second'));
    new UIPlayer(engine, engine.hud.add(new Grid({ children })), { keys: WASD });
    return tip;
  };
  const [live, again] = [1, 2].map(() => Engine.headless({ width: 320, height: 240 }));
  const recorder = record(live!);
  build(live!);
  new Tester(live!).press('KeyS', 'KeyS');
  live!.step(60);
  let tip!: Tooltip;
  await playRecording(again!, JSON.stringify(recorder.recording), () => void (tip = build(again!)));
  expect(tip.isShown).toBe(true);
});

test('leaving gives the menu and the pad back', () => {
  const { tap, two, where } = twoMenus();
  tap(2, 'Down');
  two.leave();
  tap(2, 'Down', 'Right');
  expect(where()).toBe('R1 -');
});

test.each([
  [{}, /keys, pad or actions/],
  [{ pad: 0 }, /pad/],
  [{ keys: { confirm: ['KeyF'] } }, /no menu command named "confirm"/],
  [{ keys: { up: 'KeyW' } }, /keys.up must be a list/],
])('refuses %j', (options, message) => {
  expect(() => twoMenus(() => options as UIPlayerOptions)).toThrow(message);
});
