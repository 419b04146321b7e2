import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine, RichText, Strings, Text, record, replay, rich } from 'waggle-engine';
import type { StringTable } from 'waggle-engine';

function setUp(engine = Engine.headless({ width: 320, height: 240 })) {
  const strings = new Strings(engine, 'en', {
    en: {
      sword: 'sword',
      take: 'Take the [gold]{item}[/gold] {{now}}',
      coins: { 0: 'No coins', one: '{count} coin', other: '{count} coins' },
      place: { ordinal: true, one: '{count}st', two: '{count}nd', other: '{count}th' },
    },
    ru: {
      sword: 'меч',
      take: 'Возьми [gold]{item}[/gold]',
      coins: { one: '{count} монета', few: '{count} монеты', other: '{count} монет' },
    },
  });
  return { engine, strings };
}

test('plurals follow the language, and a gap is filled by the original with its own rules', () => {
  const { strings } = setUp();
  const phrases = [0, 1, 3, 21].map((count) => strings.get('coins', { count }));
  phrases.push(strings.get('place', { count: 22 }));
  expect(phrases.join()).toBe('No coins,1 coin,3 coins,21 coins,22nd');
  strings.language = 'ru';
  expect(phrases.join()).toBe('0 монет,1 монета,3 монеты,21 монета,22nd');
});

test('texts follow at once, or when they come back; one given a string no longer does', () => {
  const { engine, strings } = setUp();
  const sword = strings.get('sword');
  const texts = [
    new Text(sword),
    new RichText(rich(strings.get('take', { item: sword }))),
    new RichText(rich`[b]${sword}[/b]!`),
    new Text(sword),
    new Text(sword),
  ].map((text) => engine.hud.add(text));
  texts[3]!.detach();
  (texts[4] as Text).text = 'sword';
  strings.language = 'ru';
  engine.hud.add(texts[3]!);
  expect(texts.map(({ text }) => text)).toEqual(['меч', 'Возьми меч', 'меч!', 'меч', 'sword']);
});

test('a value stays text, whatever is in it', () => {
  const { strings } = setUp();
  const pieces = fc.constantFrom('[b]', '[/gold]', '{item}', '{{', '[', '$&', 'a');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (item) => {
      const phrase = strings.get('take', { item });
      expect(String(phrase)).toBe(`Take the [gold]${item}[/gold] {now}`);
      expect(new RichText(rich(phrase)).text).toBe(`Take the ${item} {now}`);
    }),
  );
});

test('keys and values are checked by the types, and again as the game runs', () => {
  const { strings } = setUp();
  // @ts-expect-error There is no such key.
  expect(() => strings.get('swrod')).toThrow('Nearest names: "sword"');
  // @ts-expect-error It needs an item.
  expect(() => strings.get('take', {})).toThrow('{item} of "take" must be given a value');
  // @ts-expect-error A count is a number.
  expect(() => strings.get('coins', { count: '2' })).toThrow('{count} of "coins" must be a finite');
  // @ts-expect-error There is no such table.
  expect(() => (strings.language = 'fr')).toThrow('no language named "fr"');
});

test.each([
  [{ hallo: 'x' }, 'to translate named "hallo". Nearest names: "hello"'],
  [{ hello: '{nom}' }, '"hello" in "fr" needs the value {nom}'],
  [{ hello: { one: 'x' } }, '"hello" in "fr" must be a string, or plural forms with "other"'],
  [{ hello: { other: 'x', single: 'x' } }, 'A form of "hello" in "fr" must be zero, one'],
  [null, 'The table for "fr" must be an object'],
])('the translation %j is refused at the start', (fr, message) => {
  const { engine } = setUp();
  const tables = { en: { hello: '{name}' }, fr: fr as StringTable };
  expect(() => new Strings(engine, 'en', tables)).toThrow(message);
});

test('a replay has the recorded language and plurals, whatever its own machine says', () => {
  const play = (engine: Engine, stored: 'en' | 'ru') => {
    const { strings } = setUp(engine);
    const text = engine.hud.add(new Text());
    const seen: string[] = [];
    text.update = () => {
      if (engine.time.step === 2) strings.language = stored;
      text.text = strings.get('coins', { count: engine.time.step });
      seen.push(text.text);
    };
    engine.step(3);
    return seen;
  };
  const live = Engine.headless({ width: 320, height: 240 });
  const recorder = record(live);
  const seen = play(live, 'ru');
  expect(seen).toEqual(['1 coin', '2 монеты', '3 монеты']);

  const select = vi.spyOn(Intl.PluralRules.prototype, 'select').mockReturnValue('other');
  onTestFinished(() => select.mockRestore());
  const again = Engine.headless({ width: 320, height: 240 });
  replay(again, JSON.parse(JSON.stringify(recorder.recording)));
  expect(play(again, 'en')).toEqual(seen);
});
