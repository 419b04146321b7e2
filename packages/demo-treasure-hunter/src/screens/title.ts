import { Entity, Label, ParticleEmitter, RectangleShape, Row, Sprite, Text } from 'waggle-engine';
import { Column, UIMenu, UIRect, tween, type Atlas, type Scene } from 'waggle-engine';
import { createRoom } from '../dungeon/room.js';
import type { Game } from '../game.js';
import { openBestTimes } from '../menus/best-times.js';
import { MenuButton } from '../menus/menu.js';
import { openSettings } from '../menus/settings.js';
import { TITLE_LOOP } from '../music.js';
import { VIEW } from '../rules.js';
import { COLORS, OUTLINED, font } from '../theme.js';

const HELP = 'Arrows, WASD, stick or gamepad';

export function titleScreen(game: Game): Scene {
  const { atlas } = game.assets;
  const play = new MenuButton(game, 'Play', game.play);
  const half = { width: 150 };
  const others = new Row({
    justify: 'space-between',
    children: [
      new MenuButton(game, 'Best times', () => openBestTimes(game), half),
      new MenuButton(game, 'Settings', () => openSettings(game), half),
    ],
  });

  return {
    enter({ stage }) {
      stage.add(createRoom(atlas));
      const dimmedRoom = stage.add(new RectangleShape({ ...VIEW, fill: `${COLORS.night}73` }));
      stage.add(createLogo(atlas));

      const help = new Label(HELP, { align: 'center' });
      const menu = dimmedRoom.add(new Column({ children: [play, others, help] }));
      menu.set(UIRect, { offsetMin: { x: 0, y: 128 } }).set(UIMenu, { keepsFocus: true });
      play.focus();

      game.joystick.enabled = false;
      game.audio.playMusic(game.assets.titleMusic, { ...TITLE_LOOP, fade: 1 });
    },
  };
}

/** The game's name, above its cast at three times their size. */
function createLogo(atlas: Atlas): Entity {
  const logo = new Entity({ name: 'logo' });
  const style = { ...OUTLINED, font: font(60), color: COLORS.gold, outlineWidth: 6, lineHeight: 1 };
  const name = logo.add(
    new Text('Treasure\nHunter', { ...style, y: 52, wrapWidth: VIEW.width, align: 'center' }),
  );
  tween(name, { y: 46 }, { duration: 1.3, ease: 'sineInOut', yoyo: true, repeat: Infinity });

  const large = { scaleX: 3, scaleY: 3, pivotY: 1 };
  logo.add(new Sprite(atlas.frame('explorer-down-0.png'), { ...large, x: 140, y: 244 }));
  logo.add(new Sprite(atlas.frame('treasure.png'), { ...large, x: 242, y: 252 }));
  const blob = logo.add(new Sprite(atlas.frame('blob-0.png'), { ...large, x: 350, y: 252 }));
  tween(blob, { scaleY: 2.6 }, { duration: 0.4, ease: 'sineInOut', yoyo: true, repeat: Infinity });

  const glitter = { looks: atlas.frames('sparkle'), size: 14, rate: 6, speed: 12 };
  logo.add(new ParticleEmitter({ ...glitter, x: 214, y: 200, width: 84, height: 60 }));
  return logo;
}
