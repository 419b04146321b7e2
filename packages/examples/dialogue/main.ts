import { Button, Engine, RectangleShape, RichText, Row, Text, keepState } from 'waggle-engine';
import { loadImage, rich, typewrite, type Typewriter } from 'waggle-engine';
import { SCRIPT } from './script.js';

// The brackets in this name are shown as they are: a value is never read as markup.
const VALUES = { hero: 'Kit [brave]', price: 250 };

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 400,
  height: 270,
  fit: 'contain',
  maxPixelRatio: 2,
  background: '#1f2330',
});
const coin = await loadImage(new URL('./coin.svg', import.meta.url));

const frame = { fill: '#151824', stroke: '#737d9b', lineWidth: 2, cornerRadius: 10 };
const box = engine.hud.add(new RectangleShape({ x: 10, y: 80, width: 380, height: 180, ...frame }));
const speech = box.add(
  new RichText('', {
    x: 18,
    y: 14,
    wrapWidth: 344,
    font: '22px sans-serif',
    lineHeight: 1.4,
    styles: {
      name: { color: '#7bd88f' },
      item: { color: '#ffc83d', bold: true },
      danger: { color: '#ff7b72' },
    },
    pictures: { coin },
  }),
);
const more = box.add(new Text('▼', { x: 348, y: 150, font: '16px sans-serif', color: '#ffc83d' }));

const talk = keepState(engine, { pages: SCRIPT.English, page: 0, typing: say(SCRIPT.English[0]!) });

function say(line: string): Typewriter {
  speech.content = rich(line, VALUES);
  return typewrite(speech);
}

const languages = engine.hud.add(new Row({ x: 10, y: 18 }));
for (const [language, translation] of Object.entries(SCRIPT)) {
  const button = languages.add(new Button(language, { focusable: false }));
  button.update = () => {
    button.color = talk.pages === translation ? null : '#3a4157';
  };
  button.on('click', () => {
    talk.pages = translation;
    talk.typing = say(talk.pages[talk.page]!);
  });
}

engine.start({
  update(_dt, input) {
    more.visible = talk.typing.done;
    const goesOn =
      input.wasPressed('Space') || input.wasPressed('Enter') || input.pointer.wasPressed();
    if (!goesOn) return;
    if (!talk.typing.done) return talk.typing.skip();
    talk.page = (talk.page + 1) % talk.pages.length;
    talk.typing = say(talk.pages[talk.page]!);
  },
});
