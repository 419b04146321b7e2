// @vitest-environment jsdom
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Column, Engine, MemoryStore, SaveSlot, Tester, Text, TextInput } from 'waggle-engine';
import { keepState, playRecording, record } from 'waggle-engine';
import { Journal } from '../../../src/tools/devtools/journal.js';
import { newEngine, otherEngine } from './helpers.js';

const OPTIONS = { checksumInterval: 1, details: true };

/** A careless game, which copies the password to wherever it can. */
function logIn(engine: Engine) {
  const name = new TextInput('Name', { name: 'name' });
  const password = new TextInput('Password', { name: 'password', password: true });
  engine.hud.add(new Column({ children: [name, password] }));
  const echo = engine.hud.add(new Text('', { y: 200 }));
  const slot = new SaveSlot('login', {
    engine,
    version: 1,
    defaults: '',
    store: new MemoryStore(),
  });
  const state = { sum: 0, submits: 0 };
  keepState(engine, state);
  password.on('change', ({ value }) => {
    echo.text = `«${value.toUpperCase()}»`;
    state.sum += echo.width + value.charCodeAt(0);
    engine.send('typed', { value });
  });
  password.on('submit', ({ value }) => {
    state.submits++;
    slot.save(value);
    engine.send('login', `ada:${value}`);
  });
  return { name, password, state };
}

function inPage() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.getContext = () => null;
  const engine = new Engine(canvas, { width: 320, height: 240, seed: 1 });
  onTestFinished(() => {
    engine.destroy();
    document.body.replaceChildren();
  });
  return engine;
}

function enter(field: HTMLInputElement, value: string) {
  field.value = value;
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

function recordTyping(secret: string) {
  const engine = newEngine();
  const recorder = record(engine, OPTIONS);
  const journal = new Journal();
  engine.on('afterstep', () => journal.note(engine));
  const game = logIn(engine);
  const tester = new Tester(engine);
  tester.click('name');
  tester.type('ada');
  tester.click('password');
  // Each run takes as many steps, as it would if the player typed faster.
  for (let i = 0; i < 12; i++) {
    const letter = [...secret][i];
    if (!letter) engine.step(3);
    else {
      tester.press(`Key${letter.toUpperCase()}`);
      tester.type(letter);
    }
  }
  tester.press('Enter');
  engine.step(2);
  expect(game.password.value).toBe(secret);
  return { recording: recorder.recording, journal: journal.data };
}

test('a recording and a journal are the same whichever password was typed', () => {
  const expected = recordTyping('hunter2!');
  const secrets = fc.string({
    unit: fc.constantFrom(...'zqXJ7"\\ é😀'),
    minLength: 8,
    maxLength: 8,
  });
  fc.assert(
    fc.property(secrets, (secret) => void expect(recordTyping(secret)).toEqual(expected)),
    { numRuns: 20 },
  );
});

test('it still plays, with a stand-in, and is checked up to the password', async () => {
  const { recording } = recordTyping('hunter2');
  let game!: ReturnType<typeof logIn>;
  await playRecording(otherEngine(), recording, (engine) => (game = logIn(engine)));
  expect([game.name.value, game.password.value, game.state.submits]).toEqual([
    'ada',
    '••••••••',
    1,
  ]);
  const changed = (engine: Engine) => (logIn(engine).name.value = 'eve');
  await expect(playRecording(otherEngine(), recording, changed)).rejects.toThrow('differs');
});

test("the page's edits leave one stand-in, whatever the length, even if the field has gone", () => {
  const engine = inPage();
  const recorder = record(engine, OPTIONS);
  const password = engine.hud.add(new TextInput('Password', { password: true }));
  engine.step();
  const field = document.querySelector('input')!;
  for (const value of ['z', 'zq', 'zqx']) {
    enter(field, value);
    engine.step();
  }
  expect(password.value).toBe('zqx');
  enter(field, 'zq');
  password.destroy();
  engine.step();
  const text = JSON.stringify(recorder.recording);
  expect([/"z"|zq/.test(text), text.match(/•+/g)]).toEqual([false, ['••••••••']]);
});

test('keys that come in the same step as the focus are left out', () => {
  const engine = newEngine();
  const recorder = record(engine);
  const { password } = logIn(engine);
  new Tester(engine).click('name');
  for (const code of ['Tab', 'KeyZ']) engine.input.setKey(code, true);
  engine.step();
  expect(password.isFocused).toBe(true);
  new Tester(engine).click('name');
  engine.input.setKey('KeyZ', false);
  engine.step();
  expect(recorder.recording.keys).toEqual(['Tab']);
  expect(JSON.stringify(recorder.recording)).not.toContain('KeyZ');
});

test("a password from the page's own field is in no key, message or save", () => {
  const engine = inPage();
  const recorder = record(engine, OPTIONS);
  const store = new MemoryStore();
  const slot = new SaveSlot('login', { engine, version: 1, defaults: '', store });
  const heard: unknown[] = [];
  keepState(engine, heard);
  engine.on('message', ({ data }) => heard.push(data, slot.load()));
  engine.step();

  const field = document.body.appendChild(document.createElement('input'));
  field.type = 'password';
  field.focus();
  // The player has asked to see it.
  field.type = 'text';
  field.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', bubbles: true }));
  enter(field, 'zq"xj');
  slot.save(field.value);
  engine.send('login', { name: 'ada', password: field.value });
  engine.step();
  expect(heard).toEqual([{ name: 'ada', password: 'zq"xj' }, 'zq"xj']);
  expect(JSON.stringify(recorder.recording)).not.toMatch(/zq|KeyZ/);
  expect(JSON.stringify(recorder.recording)).toContain('ada');
});

test("a password that is a message's key is left out, but a key that it begins with stays", () => {
  const engine = newEngine();
  const recorder = record(engine);
  logIn(engine);
  const tester = new Tester(engine);
  tester.click('password');
  for (const letter of 'passkey7') tester.type(letter);
  engine.send('tries', { pass: { passkey7: 1 } });
  engine.step();
  const file = JSON.stringify(recorder.recording);
  expect(file).toContain('{"pass":{"••••••••":1}}');
  expect(file).not.toContain('passkey7');
});
