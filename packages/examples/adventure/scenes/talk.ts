import {
  RectangleShape,
  RichText,
  ScenesPlugin,
  Sprite,
  Text,
  UIPlugin,
  UIRect,
} from 'waggle-engine';
import {
  keepState,
  sequence,
  tween,
  typewrite,
  type Scene,
  type SequenceItem,
} from 'waggle-engine';
import type { Game } from '../game.js';
import { CREAM, FONTS, FRAME, GOLD, WORD_STYLES } from '../style.js';
import type { Speaker } from '../words/english.js';

const BOX = { width: 304, height: 68 };
const TEXT_LEFT = 56;
/** The pitch of each one's chatter. */
const VOICES: Record<Speaker, number> = { owl: 0.8, frog: 1.2, snail: 0.6, fox: 1.5 };

/** A speech, page by page. A press finishes the page, and the next one turns it. */
export function talk(game: Game, speaker: Speaker): Scene {
  const { engine, controls, words } = game;
  const wantsMore = (): boolean =>
    controls.wasPressed('jump') ||
    controls.wasPressed('throw') ||
    engine.input.wasPressed('Enter') ||
    engine.input.pointer.wasPressed();

  function speak(speech: RichText, arrow: Sprite): void {
    const spoken = keepState(speech, { letters: 0 });
    const onLetter = (): void => {
      if (spoken.letters++ % 3 === 0) game.play('talk', VOICES[speaker]);
    };
    const say = (page: string): SequenceItem[] => {
      speech.content = game.format(page);
      engine.use(UIPlugin).announce(speech.text);
      const typing = typewrite(speech, { speed: 42, onLetter });
      return [
        { until: () => typing.done || wantsMore() },
        () => typing.skip(),
        () => (arrow.visible = true),
        { until: wantsMore },
        () => (arrow.visible = false),
      ];
    };
    const pages = words.talks[speaker].map((page) => ({ do: () => say(page) }));
    sequence(speech, [pages, () => engine.use(ScenesPlugin).pop()]);
  }

  return {
    enter(scope) {
      // At the top, where no thumb is.
      const top = { x: 0.5, y: 0 };
      const box = scope.hud.add(new RectangleShape({ ...BOX, ...FRAME }));
      box.set(UIRect, { anchorMin: top, anchorMax: top, pivot: top, offsetMin: { x: 0, y: 8 } });

      const portrait = box.add(
        new Sprite(game.picture(`${speaker}-idle`), { scaleX: 2, scaleY: 2 }),
      );
      portrait.centerX = TEXT_LEFT / 2;
      portrait.centerY = BOX.height / 2;
      box.add(
        new Text(words.names[speaker], { x: TEXT_LEFT, y: 6, font: FONTS.name, color: GOLD }),
      );
      const speech = box.add(
        new RichText('', {
          name: 'speech',
          x: TEXT_LEFT,
          y: 20,
          wrapWidth: BOX.width - TEXT_LEFT - 14,
          font: FONTS.body,
          color: CREAM,
          lineHeight: 1.35,
          styles: WORD_STYLES,
        }),
      );
      const corner = { x: BOX.width - 14, y: BOX.height - 13 };
      const arrow = box.add(new Sprite(game.picture('arrow'), { ...corner, visible: false }));
      tween(arrow, { y: corner.y + 2 }, { yoyo: true, repeat: Infinity });

      speak(speech, arrow);
    },
  };
}
