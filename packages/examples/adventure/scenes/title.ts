import {
  AnimatedSprite,
  Column,
  Label,
  Row,
  ScenesPlugin,
  Text,
  UIMenu,
  UIRect,
} from 'waggle-engine';
import { defineScene, type Button, type SceneScope } from 'waggle-engine';
import type { Game } from '../game.js';
import { Atmosphere } from '../level/atmosphere.js';
import { CREAM, FONTS, GOLD, INK } from '../style.js';
import { level } from './level.js';
import { controlsButton, languageButton, menuButton } from './menus.js';

/** The village at dusk, behind the main menu. */
export const title = defineScene<Game>({
  enter(scope, game) {
    showVillage(scope, game);
    game.playMusic('hills');

    const lettering = { outlineColor: INK, outlineWidth: 1 };
    const logo = new Text(game.words.title, { ...lettering, font: FONTS.logo, color: GOLD });
    const motto = new Label(game.words.motto, { color: CREAM });
    const starts = startButtons(game);
    const options = [controlsButton(scope, game), languageButton(game)];
    const menu = new Column({
      align: 'center',
      children: [logo, motto, new Row({ children: starts }), new Row({ children: options })],
    });
    const anchor = { x: 0.5, y: 0.36 };
    scope.hud.add(menu).set(UIRect, { anchorMin: anchor, anchorMax: anchor }).set(UIMenu);
    menu.update = () => {
      logo.text = game.words.title;
      motto.text = game.words.motto;
    };
    starts[0]!.focus();
  },
});

function startButtons(game: Game): Button[] {
  const { engine, progress } = game;
  const play = (): void => engine.use(ScenesPlugin).switch(level(game), { fade: 0.8 });
  // A journey under way is given up only at a second press.
  let isAsking = false;
  const afresh = menuButton(
    () => game.words.menu[isAsking ? 'areYouSure' : 'start'],
    () => {
      isAsking = progress.canContinue && !isAsking;
      if (isAsking) return;
      progress.startAfresh();
      play();
    },
  );
  if (!progress.canContinue) return [afresh];
  return [menuButton(() => game.words.menu.resume, play), afresh];
}

function showVillage(scope: SceneScope, game: Game): void {
  const { x, y } = game.assets.map.object('start');
  const fox = scope.stage.add(
    new AnimatedSprite({ idle: { frames: game.frames('fox-idle'), frameTime: 0.5 } }),
  );
  fox.teleport(x - fox.width / 2, y - fox.height);
  scope.stage.add(new Atmosphere(game));
  game.engine.camera.follow(fox, { offset: { x: 0, y: -62 } });
}
