import type { Words } from './english.js';

export const JAPANESE: Words = {
  title: '三つの火種',
  motto: 'もうすぐ夜なのに、かがり火が消えている。',
  menu: {
    start: 'はじめから',
    areYouSure: 'セーブを消す？',
    erase: '消す',
    resume: 'つづける',
    paused: 'ひとやすみ',
    controls: '操作',
    otherLanguage: 'English',
    soundOn: '音：オン',
    soundOff: '音：オフ',
    quit: 'タイトルへ',
    back: 'もどる',
    reset: 'リセット',
    pressOne: 'キーかボタンを押す',
    theEnd: '谷に光がもどった',
    thanks: '遊んでくれてありがとう。',
  },
  actions: {
    left: '左',
    right: '右',
    up: '上',
    down: '下',
    jump: 'ジャンプ',
    throw: '投げる',
    bag: 'かばん',
  },
  items: {
    torch: { name: 'たいまつ', about: '道を照らし、火の玉を投げられる。' },
    ember: { name: '火種', about: 'まだ温かい。かがり火には三つ必要だ。' },
    key: { name: 'カギ', about: '洞くつの門を開けられる。' },
    berry: { name: '木の実', about: '選ぶと、ハートが二つ回復する。' },
  },
  emptyBag: 'まだ何もない。',
  news: {
    torch: '[fire]たいまつ[/fire]をもらった！',
    ember: '[fire]火種[/fire]を見つけた！（{embers}／3）',
    key: '[key]古いカギ[/key]を見つけた！',
    berry: '[key]木の実[/key]をかばんに入れた。',
    rested: '[fire]たき火[/fire]でひと休みした。',
    locked: '開かない。[key]カギ[/key]は上のほうにありそうだ。',
    opened: '[key]古いカギ[/key]が回った。',
    tooFew: '[fire]火種[/fire]が三つ必要だ。（{embers}／3）',
  },
  names: { owl: 'フクロウじい', frog: 'コケ', snail: 'ノロリ', fox: 'キット' },
  talks: {
    owl: [
      'キットや！[place]かがり火[/place]が消えて、[pause][foe]ヤミ[/foe]が丘に広がっておる。',
      '[fire]三つの火種[/fire]が風に飛ばされたのじゃ。一つは[place]見はり台[/place]に、二つは[place]洞くつ[/place]の中に。',
      'この[fire]たいまつ[/fire]を持っておゆき。[key]{throwKey}[/key]（パッドは[key]{throwPad}[/key]、タッチは[key]●[/key]）で火の玉を投げる。[key]上[/key]を押せば高く飛ぶぞ。[wave]ホー！[/wave]',
    ],
    frog: [
      '[place]洞くつ[/place]に行くの？[wave]ぶるるっ。[/wave][foe]コウモリ[/foe]は見えるものしか追わないから、岩にかくれるといいよ。',
      '地図の金色の点が[fire]火種[/fire]だよ。けがをしたら、かばんの[key]木の実[/key]を食べてね。',
    ],
    snail: [
      '[key]カギ[/key]なら……[pause]はしごの上の……[pause]ずっと左で見たよ。',
      'でも門の向こうで……[pause][foe]大きなガ[/foe]が[fire]火種[/fire]を飲みこんだ。逃げて！[pause]ぼくも春から……[pause]逃げてるんだ。',
    ],
    fox: [
      'ついた！[pause]あっ、[place]谷[/place]のみんなが[fire][wave]ランタン[/wave][/fire]を飛ばしてる！',
    ],
  },
};
