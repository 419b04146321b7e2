import { Button, Engine, RectangleShape, RichText, Row, Text } from 'waggle-engine';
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

let pages = SCRIPT.English;
let page = 0;
let typing = say();

function say(): Typewriter {
  speech.content = rich(pages[page]!, VALUES);
  return typewrite(speech);
}

const languages = engine.hud.add(new Row({ x: 10, y: 18 }));
for (const [language, translation] of Object.entries(SCRIPT)) {
  const button = languages.add(new Button(language, { focusable: false }));
  button.update = () => {
    button.color = pages === translation ? null : '#3a4157';
  };
  button.on('click', () => {
    pages = translation;
    typing = say();
  });
}

engine.start({
  update(_dt, input) {
    more.visible = typing.done;
    const goesOn =
      input.wasPressed('Space') || input.wasPressed('Enter') || input.pointer.wasPressed();
    if (!goesOn) return;
    if (!typing.done) return typing.skip();
    page = (page + 1) % pages.length;
    typing = say();
  },
});
