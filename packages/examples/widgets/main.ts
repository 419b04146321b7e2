import { Button, Column, Dialog, Dropdown, Engine, GamepadPlugin, Label } from 'waggle-engine';
import { Panel, ProgressBar, Row, ScrollView, Slider, TextInput, Toggle } from 'waggle-engine';
import { UIMenu, UIPlugin, UIRect } from 'waggle-engine';

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 380,
  // Low, so that on a phone held sideways the page scrolls and its widgets keep their size.
  height: 200,
  fit: 'expand',
  background: '#1a1d29',
});
const ui = engine.use(UIPlugin);
engine.use(GamepadPlugin);

const ACCENTS = { Honey: '#ffc83d', Mint: '#5fe0a8', Coral: '#ff8a7a', Sky: '#7cc4ff' };

const name = new TextInput('Name', { placeholder: 'Your name', maxLength: 16 });
const secret = new TextInput('Password', { password: true });
const volume = new Slider('Volume', { max: 100, step: 5, value: 60 });
const level = new ProgressBar('Level', { value: 0.6 });
const accent = new Dropdown('Accent', { options: Object.keys(ACCENTS), width: 220 });
const rounded = new Toggle('Round corners', { checked: true });
const speeds = ['Slow', 'Normal', 'Fast'].map(
  (speed) => new Toggle(speed, { group: 'speed', checked: speed === 'Normal' }),
);
const stages = Array.from({ length: 30 }, (_, i) => new Button(`Stage ${i + 1}`, { width: 290 }));
const chosenStage = new Label('Choose a stage');
const save = new Button('Save');
const ok = new Button('OK');
const dialog = engine.hud.add(
  new Dialog('Saved', { visible: false, textAlign: 'center', children: [ok] }),
);

function tell(message: string): void {
  dialog.message = message;
  dialog.open();
}

function chooseStage(chosen: Button): void {
  for (const stage of stages) stage.color = stage === chosen ? '#1d7a52' : null;
  chosenStage.text = `${chosen.label} is chosen`;
  ui.announce(chosenStage.text);
}

volume.on('change', () => (level.value = volume.value / 100));
accent.on('change', () => (ui.theme.accentColor = Object.values(ACCENTS)[accent.index]!));
rounded.on('change', () => (ui.theme.cornerRadius = rounded.checked ? 8 : 0));
for (const stage of stages) stage.on('click', () => chooseStage(stage));
name.on('submit', () => secret.focus());
save.on('click', () => tell(`${name.value || 'Nobody'} plays at volume ${volume.value}.`));
ok.on('click', () => dialog.close());

const panel = new Panel({
  children: [
    new Label('Settings', { heading: true }),
    ...[name, secret, volume, level, accent].map(
      (widget) => new Row({ children: [new Label(widget.label, { width: 90 }), widget] }),
    ),
    rounded,
    new Row({ justify: 'space-between', children: speeds }),
    new Row({ children: [save, new Button('Locked', { enabled: false })] }),
    chosenStage,
    new ScrollView({
      label: 'Stages',
      height: 150,
      children: [new Column({ padding: 4, gap: 6, children: stages })],
    }),
  ],
});

// The whole page scrolls too, and is as tall as the view.
const page = new ScrollView({
  label: 'Gallery',
  children: [new Column({ padding: 12, children: [panel] })],
});
engine.hud.add(page).set(UIRect, { anchorMin: { x: 0.5, y: 0 }, anchorMax: { x: 0.5, y: 1 } });
page.set(UIMenu);
engine.start();
