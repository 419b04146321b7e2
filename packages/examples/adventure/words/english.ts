/** Every word of the game. Tags such as `[fire]` are in style.ts, and `{values}` in `Game.format`. */
export const ENGLISH = {
  title: 'Three Embers',
  motto: 'Night is coming, and the beacon is cold.',
  menu: {
    start: 'New game',
    areYouSure: 'Erase the save?',
    erase: 'Erase',
    resume: 'Continue',
    paused: 'Paused',
    controls: 'Controls',
    otherLanguage: '日本語',
    soundOn: 'Sound: on',
    soundOff: 'Sound: off',
    quit: 'To the title',
    back: 'Back',
    reset: 'Reset',
    pressOne: 'Press a key or button',
    theEnd: 'The valley has its light',
    thanks: 'Thank you for playing.',
  },
  actions: {
    left: 'Left',
    right: 'Right',
    up: 'Up',
    down: 'Down',
    jump: 'Jump',
    throw: 'Throw',
    bag: 'Bag',
  },
  items: {
    torch: { name: 'Torch', about: 'It lights the way, and throws sparks.' },
    ember: { name: 'Ember', about: 'Still warm. The beacon needs three.' },
    key: { name: 'Key', about: 'It opens the gate in the cave.' },
    berry: { name: 'Berry', about: 'Choose it to win back two hearts.' },
  },
  emptyBag: 'Nothing yet.',
  saved: 'Your journey is [key]saved[/key]. You will wake here.',
  notSaved: '[foe]This browser could not save your journey.[/foe]',
  news: {
    torch: 'You got the [fire]torch[/fire]!',
    ember: 'An [fire]ember[/fire]! That makes {embers} of 3.',
    key: 'You found the [key]old key[/key]!',
    berry: 'A [key]berry[/key] goes into your bag.',
    rested: 'You rest by the [fire]fire[/fire].',
    locked: 'Locked. The [key]key[/key] must be somewhere above.',
    opened: 'The [key]old key[/key] turns.',
    tooFew: 'The beacon needs three [fire]embers[/fire]. You have {embers}.',
  },
  names: { owl: 'Old Tawny', frog: 'Moss', snail: 'Dawdle', fox: 'Kit' },
  talks: {
    owl: [
      'Kit! The [place]beacon[/place] has gone out,[pause] and the [foe]Gloom[/foe] is creeping over the hills.',
      'The wind has scattered its [fire]three embers[/fire]. One fell on the [place]lookout[/place], and two blew into the [place]cave[/place].',
      'Take my [fire]torch[/fire]. Throw sparks with [key]{throwKey}[/key] (pad [key]{throwPad}[/key], touch [key]●[/key]), and hold [key]up[/key] to lob them. [wave]Hoo![/wave]',
    ],
    frog: [
      'Going into the [place]cave[/place]? [wave]Brrr.[/wave] The [foe]bats[/foe] only chase what they can see, so keep a rock between you.',
      'The gold dots on your map are [fire]embers[/fire]. And if you are hurt, eat a [key]berry[/key] from your bag, or rest by a [fire]campfire[/fire]: that saves your place.',
    ],
    snail: [
      'I saw…[pause] a [key]key[/key]…[pause] up the ladder…[pause] and far to the left.',
      'But behind the gate…[pause] the [foe]Great Moth[/foe] has swallowed an [fire]ember[/fire]. Run![pause] I have been running…[pause] since spring.',
    ],
    fox: [
      'It burns![pause] And look, down in the [place]valley[/place]: they are sending up their [fire][wave]lanterns[/wave][/fire]!',
    ],
  },
};

export type Words = typeof ENGLISH;
export type Speaker = keyof Words['talks'];
