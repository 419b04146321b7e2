import type { StringTable } from 'waggle-engine';

export const en = {
  language: 'Language',
  player: 'Player {number}',
  purse: { 0: 'No coins', one: '[coin]{count}[/] coin', other: '[coin]{count}[/] coins' },
  price: {
    one: '[b]{item}[/b]\nCosts [coin]{count}[/] coin.',
    other: '[b]{item}[/b]\nCosts [coin]{count}[/] coins.',
  },
  bread: 'Bread',
  rope: 'Rope',
  torch: 'Torch',
  map: 'Map',
  sword: 'Sword',
} as const satisfies StringTable;

export const fr = {
  language: 'Langue',
  player: 'Joueur {number}',
  purse: { one: '[coin]{count}[/] pièce', other: '[coin]{count}[/] pièces' },
  price: {
    one: '[b]{item}[/b]\nCoûte [coin]{count}[/] pièce.',
    other: '[b]{item}[/b]\nCoûte [coin]{count}[/] pièces.',
  },
  bread: 'Pain',
  rope: 'Corde',
  torch: 'Torche',
  map: 'Carte',
  sword: 'Épée',
} satisfies StringTable;

export const pl = {
  language: 'Język',
  player: 'Gracz {number}',
  purse: {
    one: '[coin]{count}[/] moneta',
    few: '[coin]{count}[/] monety',
    other: '[coin]{count}[/] monet',
  },
  price: {
    one: '[b]{item}[/b]\nKosztuje [coin]{count}[/] monetę.',
    few: '[b]{item}[/b]\nKosztuje [coin]{count}[/] monety.',
    other: '[b]{item}[/b]\nKosztuje [coin]{count}[/] monet.',
  },
  bread: 'Chleb',
  rope: 'Lina',
  torch: 'Pochodnia',
  map: 'Mapa',
  sword: 'Miecz',
} satisfies StringTable;
