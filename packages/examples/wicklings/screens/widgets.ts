// Small parts that several screens share.

import { BitmapText, Button, Decorative, Label, UIRect, whenFinal } from 'waggle-engine';
import type { BitmapTextOptions, ButtonOptions, Entity, Phrase, Words } from 'waggle-engine';
import type { Game } from '../game.js';
import type { Address } from '../outside.js';
import { INK, MUTED, WAX } from '../style.js';

export function button(label: Words, onClick: () => void, options?: ButtonOptions): Button {
  const made = new Button(label, options);
  made.on('click', onClick);
  return made;
}

/** Text that can be read over the dungeon. */
export function caption(
  { assets }: Game,
  text: string | Phrase,
  options?: Partial<BitmapTextOptions>,
): BitmapText {
  const looks = { font: assets.font, color: WAX, outlineColor: INK, outlineWidth: 1 };
  return new BitmapText(text, { ...looks, ...options });
}

/** Holds it to a place in the view, where each of `x` and `y` is from 0 to 1. */
export function pin<Pinned extends Entity>(entity: Pinned, x: number, y: number): Pinned {
  const place = { x, y };
  const offsetMin = { x: (1 - 2 * x) * 5, y: (1 - 2 * y) * 5 };
  return entity.set(UIRect, { anchorMin: place, anchorMax: place, pivot: place, offsetMin });
}

export function soundButton(game: Game): Button {
  const label = (): Phrase => game.words.get(game.isMuted ? 'soundOff' : 'soundOn');
  const toggle = button(label(), () => {
    game.toggleSound();
    toggle.label = label();
  });
  toggle.name = 'sound';
  return toggle;
}

export function languageButton(game: Game): Button {
  return button(game.words.get('language'), () => game.toggleLanguage());
}

/** A link in writing, and a button that shares it. A page with no address, as in a sandbox, has neither. */
export function shareLink(game: Game, label: Words, address: Address): Entity[] {
  const { page } = game.outside;
  const link = page?.linkTo(address);
  if (!page || !link?.startsWith('http')) return [];
  const written = new Label(link, { color: MUTED, align: 'center', maxWidth: 210 });
  const share = async (): Promise<void> => {
    if (await page.share(link)) written.text = game.words.get('copied');
  };
  return [written.set(Decorative), button(label, () => whenFinal(game.engine, share))];
}
