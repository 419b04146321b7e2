import {
  AnimatedSprite,
  Column,
  Dialog,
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
import type { Words } from '../words/english.js';
import { Level } from './level.js';
import { controlsButton, languageButton, menuButton } from './menus.js';

/** The village at dusk, behind the main menu. */
export const title = defineScene<Game>({
  enter(scope, game) {
    showVillage(scope, game);
    game.playMusic('hills');

    const lettering = { outlineColor: INK, outlineWidth: 1 };
    const logo = new Text(game.words.title, { ...lettering, font: FONTS.logo, color: GOLD });
    const motto = new Text(game.words.motto, { ...lettering, font: FONTS.body, color: CREAM });
    const starts = startButtons(scope, game);
    const options = [controlsButton(game), languageButton(game)];
    const menu = new Column({
      align: 'center',
      gap: 6,
      children: [logo, motto, new Row({ children: starts }), new Row({ children: options })],
    });
    const anchor = { x: 0.5, y: 0.36 };
    scope.hud.add(menu).set(UIRect, { anchorMin: anchor, anchorMax: anchor });
    menu.set(UIMenu, { keepsFocus: true });
    menu.update = () => {
      logo.text = game.words.title;
      motto.text = game.words.motto;
    };
    starts[0]!.focus();
  },
});

function startButtons(scope: SceneScope, game: Game): Button[] {
  const { engine, progress } = game;
  const button = (word: keyof Words['menu'], onClick: () => void): Button =>
    menuButton(() => game.words.menu[word], onClick);
  const play = (): void => engine.use(ScenesPlugin).switch(new Level(game), { fade: 0.8 });
  const playAfresh = (): void => {
    progress.startAfresh();
    play();
  };

  function askToErase(): void {
    const back = button('back', () => dialog.close());
    const answers = new Row({ children: [back, button('erase', playAfresh)] });
    const dialog = scope.hud.add(
      new Dialog(game.words.menu.areYouSure, { children: [answers], align: 'center' }),
    );
    dialog.on('close', () => dialog.destroy());
    back.focus();
  }

  if (!progress.canContinue) return [button('start', playAfresh)];
  return [button('resume', play), button('start', askToErase)];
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
