import { AnimatedSprite, Column, Entity, Grid, Label, Light, Random, Row } from 'waggle-engine';
import { ScenesPlugin, Sprite, Tooltip, UIMenu, UIRect, defineScene } from 'waggle-engine';
import { rich, whenFinal, type Button, type Phrase, type SceneScope } from 'waggle-engine';
import type { Hands } from '../controls.js';
import type { Game } from '../game.js';
import { Dungeon, centerOf } from '../rules/dungeon.js';
import { MIDDLE, planLair } from '../rules/plan.js';
import { createSeed } from '../rules/seed.js';
import { GOLD } from '../style.js';
import { offline } from './offline.js';
import { openLobby } from './lobby.js';
import { button, caption, languageButton, soundButton } from './widgets.js';

/** `room` is that of the link by which the player has come. */
export const title = defineScene<{ game: Game; room: string | undefined }>({
  enter(scope, { game, room }) {
    const { words, best } = game;
    addBackdrop(scope, game);
    scope.on('afterstep', () => game.playMusic('cellar'));

    const modes = createModes(scope, game);
    const children = [
      createLogo(game),
      new Label(rich(words.get('pitch')), { align: 'center', width: 240 }),
      new Grid({ columns: 2, children: modes }),
      new Row({ children: [seedButton(game), languageButton(game), soundButton(game)] }),
      caption(game, best ? words.get('best', { score: best }) : '', { color: GOLD }),
    ];
    const menu = scope.hud.add(new Column({ children, align: 'center', gap: 8 }));
    menu.set(UIRect).set(UIMenu, { keepsFocus: true });
    modes[0]!.focus();
    if (room) openLobby(scope, game, room);
  },
});

function createModes(scope: SceneScope, game: Game): Button[] {
  const { engine, words, outside } = game;
  const scenes = engine.use(ScenesPlugin);
  const play = (...hands: Hands[]): void => scenes.switch(offline, { data: { game, hands } });
  // On a slow device both halves of a double tap may come in one step.
  const playWithLag = (): void =>
    whenFinal(engine, () => scope.signal.aborted || outside.page?.openSideBySide(game.seed));
  const size = { width: 118 };
  const lag = button(words.get('sideBySide'), playWithLag, size);
  lag.add(new Tooltip(words.get('sideBySideTip'), { side: 'below' }));
  return [
    button(words.get('alone'), () => play('whole'), size),
    button(words.get('together'), () => play('left', 'right'), size),
    button(words.get('online'), () => openLobby(scope, game), size),
    lag,
  ];
}

/** Changes between the daily dungeon and a new one. */
function seedButton(game: Game): Button {
  const { engine, words, outside } = game;
  const isDaily = (): boolean => game.seed === outside.today;
  const label = (): Phrase =>
    isDaily() ? words.get('daily') : words.get('seed', { seed: game.seed });
  const toggle = button(label(), () => {
    game.seed = isDaily() ? createSeed(engine.random) : outside.today;
    toggle.label = label();
  });
  toggle.add(new Tooltip(words.get('seedTip'), { side: 'below' }));
  return toggle;
}

function createLogo({ assets: { atlas } }: Game): Entity {
  const [first, second] = [0, 1].map((seat) => {
    const candle = new Sprite(atlas.frame(`candle${seat}-0`), { width: 24, height: 28 });
    const burn = { frames: atlas.frames(`flame${seat}`) };
    candle.add(new AnimatedSprite({ burn }, { x: 9, y: -8, scaleX: 2, scaleY: 2 }));
    candle.flipX = seat === 1;
    return candle;
  });
  return new Row({ children: [first!, new Sprite(atlas.frame('logo')), second!], gap: 10 });
}

/** The empty lair, with two lights that wander in it. */
function addBackdrop({ engine, stage }: SceneScope, { assets }: Game): void {
  const dungeon = stage.add(new Dungeon(assets, planLair(), 0, new Random(1)));
  const middle = dungeon.add(new Entity(centerOf({ x: MIDDLE.x, y: MIDDLE.y - 3 })));
  const carousel = dungeon.add(new Entity(centerOf(MIDDLE)));
  carousel.add(new Light({ x: -175, radius: 130, color: '#ffb866' }));
  carousel.add(new Light({ x: 175, radius: 130, color: '#6fdcf5' }));
  carousel.update = (dt) => void (carousel.rotation += dt * 0.2);
  dungeon.alpha = 0.5;
  engine.camera.follow(middle);
}
