import { expect, test } from 'vitest';
import { openBlank } from '../../../../test-support/index.js';

const SAMPLES = {
  english: 'The fire-breathing-dragon—yes, that one—ate 10-20 sheep at -5 degrees… Did it? "No!"',
  french: 'Le dragon a pris 1\u202f500\xa0€ à l’aubergiste\u202f: «\xa0peut-être\xa0» dit-il.',
  german: 'Die Drachen\u200bhöhlen\u200beingangs\u200btür und der Donaudampfschifffahrtskapitän',
  hyphens: 'Der Do\xadnau\xaddampf\xadschiff\xadfahrts\xadka\xadpi\xadtän ist un\xadter\xadwegs.',
  russian: 'Кто-то из-за угла крикнул: «Дракон!» — и убежал в тёмно-синий лес.',
  japanese:
    '勇者は言った。「ドラゴンを倒すには、伝説の剣（レベル10）が必要だ！」人々は、ちょっと驚いた……。HPは100％、ゲーム・オーバー？',
  chinese: '勇者说：“要打败巨龙，需要《传说之剑》（等级10）！”村民们都很惊讶。价格是¥500、对吗？',
  korean: '용사는 말했다. "드래곤을 물리치려면 전설의 검(레벨 10)이 필요하다!" 모두 놀랐다.',
  thai: 'ผู้กล้าบอกว่าต้องใช้ดาบในตำนานเพื่อปราบมังกร ชาวบ้านทุกคนประหลาดใจมาก',
  lao: 'ພາສາລາວເປັນພາສາທີ່ສວຍງາມແລະມີຄົນເວົ້າຫຼາຍ',
  khmer: 'ខ្ញុំចូលចិត្តលេងល្បែងជាមួយមិត្តភក្តិរបស់ខ្ញុំ',
  hindi: 'वीर ने कहा: ड्रैगन को हराने के लिए पुरानी तलवार चाहिए। सब लोग हैरान थे।',
  hebrew: 'הגיבור אמר: כדי לנצח את הדרקון צריך חרב (רמה 10)! כולם הופתעו.',
  arabic: 'قال البطل: لهزيمة التنين نحتاج إلى السيف (المستوى 10)! تفاجأ الجميع.',
  emoji: 'Loot🐉🔥👨‍👩‍👧👍🏽gold 🇯🇵 and more🎉🎉🎉🎉🎉🎉🎉🎉!',
};
const HTML = '<canvas width="300" height="100" style="display: block"></canvas>';

test('lines break where a div breaks them, at 61 widths in each language', async () => {
  const page = await openBlank({ html: HTML });
  const results = await page.evaluate((samples) => {
    const { Engine, Text } = window.waggle;
    const engine = new Engine(document.querySelector('canvas')!);
    const div = document.body.appendChild(document.createElement('div'));
    div.style.cssText =
      'font: 16px/40px sans-serif; white-space: pre-wrap; overflow-wrap: break-word';
    div.dir = 'auto';
    const linesOfDiv = (text: string) => {
      const range = new Range();
      const lines: string[] = [];
      for (const { segment, index } of new Intl.Segmenter().segment(text)) {
        range.setStart(div.firstChild!, index);
        range.setEnd(div.firstChild!, index + segment.length);
        const { top, height } = [...range.getClientRects()].at(-1)!;
        const row = Math.floor((top + height / 2 - div.getBoundingClientRect().top) / 40);
        lines[row] = (lines[row] ?? '') + segment;
      }
      return lines.map((line) => line.replace(/\xad$/, '-').trimEnd());
    };
    return Object.entries(samples).flatMap(([language, sample]) => {
      const text = engine.stage.add(new Text(sample));
      div.textContent = sample;
      return Array.from({ length: 61 }, (_, i) => 70.5 + i * 4).map((width) => {
        div.style.width = `${(text.wrapWidth = width)}px`;
        const expected = linesOfDiv(sample);
        return {
          at: `${language} ${width}`,
          got: text.lines.map((line) => line.text).join('|'),
          expected: expected.join('|'),
          // A page can squeeze a CJK closing mark at the end of a line, which a canvas cannot.
          isSqueezed: expected.some((line) => engine.measureText(line, text.font) > width),
        };
      });
    });
  }, SAMPLES);
  const comparable = results.filter(({ isSqueezed }) => !isSqueezed);
  expect(comparable.filter(({ got, expected }) => got !== expected)).toEqual([]);
  expect(comparable.length).toBeGreaterThan(results.length * 0.95);
});

test('mixed directions are put in the order that a div gives them', async () => {
  const page = await openBlank({ html: HTML });
  await page.evaluate(
    "import('/packages/engine/src/text/bidi.ts').then((all) => { window.seams = all })",
  );
  const differences = await page.evaluate(() => {
    const random = new window.waggle.Random(1);
    const words = [
      'אבג',
      'דה',
      'abc',
      'ر',
      '12',
      '1,500',
      '5%',
      '-3',
      '٤٥',
      '(אב)',
      '(ab)',
      '!',
      ', ',
      ' ',
    ];
    const div = document.body.appendChild(document.createElement('div'));
    div.style.whiteSpace = 'pre';
    return Array.from({ length: 300 }).flatMap((_, round) => {
      const text = `${Array.from({ length: 6 }, () => random.pick(words)).join('')}.`;
      div.dir = round % 2 ? 'rtl' : 'ltr';
      div.replaceChildren(
        ...[...text].map((textContent) =>
          Object.assign(document.createElement('span'), { textContent }),
        ),
      );
      const lefts = [...div.children].map((span) => span.getBoundingClientRect().left);
      const expected = lefts.map((_, i) => i).sort((a, b) => lefts[a]! - lefts[b]!);
      const got = window.seams.bidiRuns(text, div.dir === 'rtl').flatMap((run) => {
        const indexes = Array.from({ length: run.end - run.start }, (_, i) => run.start + i);
        return run.isRightToLeft ? indexes.reverse() : indexes;
      });
      return String(got) === String(expected) ? [] : [`${div.dir} ${text}`];
    });
  });
  expect(differences).toEqual([]);
});

test('a text reads its own way on any page, and typing does not slide it', async () => {
  const page = await openBlank({ html: HTML });
  const results = await page.evaluate(() => {
    const { Engine, RichText, Text } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = new Engine(canvas);
    const ctx = canvas.getContext('2d')!;
    const inkOf = (text: InstanceType<typeof Text | typeof RichText>, shownLength = Infinity) => {
      engine.stage.add(text).shownLength = shownLength;
      engine.render();
      text.destroy();
      const { data } = ctx.getImageData(0, 0, 300, 100);
      const columns = Array.from({ length: 300 }, (_, x) => {
        let sum = 0;
        for (let y = 0; y < 100; y++) sum += data[(y * 300 + x) * 4]!;
        return sum;
      });
      return { right: columns.findLastIndex((sum) => sum > 255), picture: String(columns) };
    };
    return ['ltr', 'rtl'].flatMap((dir) => {
      document.documentElement.dir = dir;
      return [Text, RichText].map((Kind) => {
        const ink = (text: string, direction?: 'ltr' | 'rtl', shown?: number) =>
          inkOf(new Kind(text, { font: '40px sans-serif', direction }), shown);
        return {
          hebrew: ink('שלום!').picture === ink('שלום!', 'rtl').picture,
          differs: ink('שלום!').picture !== ink('שלום!', 'ltr').picture,
          english: ink('Hi!').picture === ink('Hi!', 'ltr').picture,
          staysPut: Math.abs(ink('שלום!', undefined, 1).right - ink('שלום!').right) <= 1,
        };
      });
    });
  });
  const right = { hebrew: true, differs: true, english: true, staysPut: true };
  expect(results).toEqual([right, right, right, right]);
});

test('what is drawn in pieces fades as one picture', async () => {
  const page = await openBlank({ html: HTML });
  const results = await page.evaluate(() => {
    const { waggle } = window;
    const canvas = document.querySelector('canvas')!;
    const engine = new waggle.Engine(canvas, { background: '#fff', pixelArt: true });
    const block = new OffscreenCanvas(6, 6).getContext('2d')!;
    block.fillStyle = '#fff';
    block.fillRect(1, 1, 4, 4);
    const font = waggle.createBitmapFont(
      [waggle.createFrame(block.canvas.transferToImageBitmap())],
      'H',
    );
    const outlined = { x: -5, y: 20, outlineWidth: 4 };
    const shape = {
      x: 20,
      y: 20,
      width: 50,
      height: 40,
      fill: '#fff',
      stroke: '#000',
      lineWidth: 6,
    };
    const entities = [
      new waggle.Text('HH', { ...outlined, font: 'bold 50px sans-serif' }),
      new waggle.Text('HH', { ...outlined, font: '40px serif', rotation: 0.4, scaleX: -9 }),
      new waggle.BitmapText('HH', { ...outlined, font, pixelSize: 4 }),
      new waggle.RichText(waggle.rich`H[gold]H[/]`, { ...outlined, font: '50px serif' }),
      new waggle.PolygonShape({
        ...shape,
        points: [
          { x: 0, y: 0 },
          { x: 50, y: 0 },
          { x: 0, y: 40 },
        ],
      }),
      new waggle.RichText(waggle.rich`[b]HH[/]`, { font, pixelSize: 4, color: '#000' }),
      new waggle.RectangleShape(shape),
      new waggle.CircleShape({ ...shape, tint: waggle.createTint({ color: 'red' }) }),
    ];
    return entities.map((entity) => {
      const [solid, faded] = [1, 0.5].map((alpha) => {
        engine.stage.add(entity).alpha = alpha;
        engine.render();
        return canvas.getContext('2d')!.getImageData(0, 0, 300, 100).data;
      });
      entity.destroy();
      // Smoothed edges may differ a little between two canvases.
      const isWrong = (value: number, i: number) => Math.abs(faded![i]! - (value + 255) / 2) > 24;
      return { isDrawn: solid!.includes(0), wrong: solid!.filter(isWrong).length };
    });
  });
  expect(results).toEqual(Array(8).fill({ isDrawn: true, wrong: 0 }));
});

test('a disabled widget fades as one picture', async () => {
  const page = await openBlank({ html: HTML });
  const results = await page.evaluate(() => {
    const { Dropdown, Engine, Slider, TextInput, Toggle, UIPlugin } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = new Engine(canvas, { background: '#fff' });
    // With every piece black, only pieces that show through each other can make a darker gray.
    const colors = ['fieldColor', 'borderColor', 'accentColor', 'textColor'] as const;
    for (const key of colors) engine.use(UIPlugin).theme[key] = '#000';
    const options = { x: 10, y: 10, enabled: false };
    const widgets = [
      new TextInput('', options),
      new Dropdown('', { ...options, options: [''] }),
      new Slider('', { ...options, value: 0.5 }),
      new Toggle('', { ...options, checked: true }),
    ];
    return widgets.map((widget) => {
      engine.hud.add(widget);
      engine.step();
      engine.render();
      widget.destroy();
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, 300, 100);
      return data.reduce((darkest, value) => Math.min(darkest, value));
    });
  });
  const faded = (alpha: number) => expect.closeTo(255 * (1 - alpha), -0.5);
  expect(results).toEqual([faded(0.45), faded(0.45), faded(0.45), faded(0.6)]);
});

test('a right-to-left field begins at the right, and its caret follows', async () => {
  const page = await openBlank({ html: HTML });
  const { carets, width, dir } = await page.evaluate(() => {
    const { Engine, TextInput } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = (window.game = new Engine(canvas));
    const field = engine.hud.add(new TextInput('Name', { value: 'שלום' }));
    field.focus();
    const carets = [0, 4].map((offset) => {
      field.select(offset, offset);
      engine.step();
      engine.render();
      const { data } = canvas.getContext('2d')!.getImageData(0, 22, 300, 1);
      return (
        data.findIndex((_, i) => i % 4 === 0 && String(data.slice(i, i + 3)) === '255,200,61') / 4
      );
    });
    const width = engine.measureText('שלום', '18px sans-serif');
    return { carets, width, dir: document.querySelector('input')!.dir };
  });
  expect(dir).toBe('rtl');
  expect(carets[0]).toBe(202);
  expect(Math.abs(carets[1]! - (202 - width))).toBeLessThanOrEqual(1);
});

test('rich text draws its styles, moves only its picture, and is read as plain text', async () => {
  const page = await openBlank({ html: HTML });
  const seen = await page.evaluate(() => {
    const { Engine, RichText, rich } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = (window.game = new Engine(canvas));
    const coin = new OffscreenCanvas(4, 4).getContext('2d')!;
    coin.fillStyle = '#00f';
    coin.fillRect(0, 0, 4, 4);
    const options = { y: 20, font: 'bold 40px sans-serif', pictures: { coin: coin.canvas } };
    const text = engine.hud.add(new RichText('', options));
    const look = (content: ReturnType<typeof rich>, steps = 1) => {
      text.content = content;
      engine.step(steps);
      engine.render();
      return new Uint32Array(canvas.getContext('2d')!.getImageData(0, 0, 300, 100).data.buffer);
    };
    const leftOf = (pixels: Uint32Array, abgr: number) =>
      Math.min(...[...pixels.keys()].filter((i) => pixels[i] === abgr).map((i) => i % 300));
    const order = (pixels: Uint32Array) => {
      const lefts = [0xffffffff, 0xff0000ff, 0xffff0000].map((color) => leftOf(pixels, color));
      return [...'wrb']
        .sort((a, b) => lefts['wrb'.indexOf(a)]! - lefts['wrb'.indexOf(b)]!)
        .join('');
    };
    const moves = (content: ReturnType<typeof rich>) =>
      String(look(content)) !== String(look(content, 7));
    const { state } = engine.random;
    return {
      moves: [moves(rich`Hi`), moves(rich`[wave]Hi[/]`), moves(rich`[shake]Hi[/]`)],
      keepsRandom: engine.random.state === state,
      hebrew: order(look(rich`אב [red]גד[/] [picture=coin]`)),
      english: order(look(rich`Hi [red]${'<b>'}[/] [picture=coin a coin]`)),
    };
  });
  expect(seen).toEqual({
    moves: [false, true, true],
    keepsRandom: true,
    hebrew: 'brw',
    english: 'wrb',
  });

  const session = await page.context().newCDPSession(page);
  const timesRead = async () => {
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    return nodes.filter(
      ({ role, name }) => role?.value === 'StaticText' && name?.value === 'Hi <b> a coin',
    ).length;
  };
  await expect.poll(timesRead).toBe(1);
  await page.evaluate(() => (window.game.use(window.waggle.UIPlugin), window.game.step(2)));
  expect(await page.locator('canvas p').count()).toBe(0);
  await expect.poll(timesRead).toBe(1);
  await page.evaluate(() => ((window.game.hud.visible = false), window.game.step()));
  await expect.poll(timesRead).toBe(0);
});

test.each([
  ['a kerned line', 'AVATAR To Yves, WAVY'],
  ['an Arabic line', 'مستقبل البطل دروس'],
])('%s looks the same wherever a color tag begins', async (_, words) => {
  const page = await openBlank({ html: HTML });
  const { widths, differences } = await page.evaluate((words) => {
    const { Engine, RichText, Text, rich } = window.waggle;
    const canvas = document.querySelector('canvas')!;
    const engine = new Engine(canvas, { background: '#000' });
    const options = { font: '24px "DejaVu Sans", serif' };
    const look = (text: InstanceType<typeof Text | typeof RichText>) => {
      engine.stage.add(text);
      engine.render();
      text.destroy();
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, 300, 40);
      return { width: text.width, data };
    };
    const plain = look(new Text(words, options));
    const looks = [...words].map((_, i) =>
      look(new RichText(rich`${words.slice(0, i)}[white]${words.slice(i)}[/]`, options)),
    );
    const ink = plain.data.filter((value, i) => i % 4 === 0 && value > 128).length;
    return {
      widths: looks.map(({ width }) => width - plain.width),
      differences: looks.map(
        ({ data }) =>
          data.filter((value, i) => i % 4 === 0 && Math.abs(value - plain.data[i]!) > 128).length /
          ink,
      ),
    };
  }, words);
  expect(new Set(widths)).toEqual(new Set([0]));
  expect(Math.max(...differences)).toBeLessThan(0.02);
});
