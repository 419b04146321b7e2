/** What the smith says in each language, as a game would load it from a translator's file. */
export const SCRIPT = {
  English: [
    'Welcome, [name]{hero}[/name]![pause] Only the [item]Sun Blade[/item] can stop that [shake][danger]fire-breathing dragon[/danger][/shake].',
    'It is yours for [b]{price}[/b] [picture=coin coins].[pause] [wave][size=1.4]What a bargain![/size][/wave] [i]No refunds.[/i]',
  ],
  日本語: [
    'ようこそ、[name]{hero}[/name]！[pause]あの[shake][danger]火を吹くドラゴン[/danger][/shake]を止められるのは、[item]「太陽の剣」[/item]だけだ。',
    '今なら[b]{price}[/b][picture=coin コイン]でどうだ。[pause][wave][size=1.4]お買い得だよ！[/size][/wave][i]返品はできないがね。[/i]',
  ],
  עברית: [
    'ברוך הבא, [name]{hero}[/name]![pause] רק [item]חרב השמש[/item] תעצור את [shake][danger]הדרקון יורק האש[/danger][/shake].',
    'היא שלך תמורת [b]{price}[/b] [picture=coin מטבעות].[pause] [wave][size=1.4]איזו מציאה![/size][/wave] [i]אין החזרות.[/i]',
  ],
};
