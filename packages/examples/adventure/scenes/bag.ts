import { Button, Dialog, Label, Row, ScenesPlugin, type Scene } from 'waggle-engine';
import type { Game } from '../game.js';
import type { Hero } from '../level/hero.js';
import { ITEMS, type Item } from '../progress.js';
import { menuButton } from './menus.js';

const BERRY_HEARTS = 2;

/** The inventory: a button for each kind of item, and a line about the one that is chosen. */
export function bag(game: Game, hero: Hero): Scene {
  const { progress, words } = game;
  const about = new Label(words.emptyBag, { name: 'about', color: '#cdb9e6' });
  const labelOf = (item: Item): string => `${words.items[item].name} ×${progress.count(item)}`;

  function itemButton(item: Item): Button {
    const button = new Button(labelOf(item), {
      name: `bag-${item}`,
      image: game.picture(item),
    });
    const describe = (): void => void (about.text = words.items[item].about);
    button.on('focus', describe);
    button.on('hover_enter', describe);
    button.on('click', () => {
      if (item !== 'berry' || !hero.isWounded || !progress.spend(item)) return;
      hero.heal(BERRY_HEARTS);
      game.play('rest', 1.5);
      dialog.close();
    });
    return button;
  }

  const items = ITEMS.filter((item) => progress.count(item) > 0).map(itemButton);
  const rows = [items.slice(0, 2), items.slice(2)].map((children) => new Row({ children }));
  const back = menuButton(
    () => words.menu.back,
    () => dialog.close(),
  );
  const children = [...rows, about, back];
  const dialog = new Dialog(words.actions.bag, { children, align: 'center', width: 220 });

  return {
    enter(scope) {
      scope.hud.add(dialog);
      dialog.on('close', () => game.engine.use(ScenesPlugin).pop());
      (items[0] ?? back).focus();
    },
    update() {
      if (game.controls.wasPressed('bag')) dialog.close();
    },
  };
}
