// The boss's body: eight legs of two joints each, and the clips that move them.

import { Animator, Entity, Limb, Sprite, type Atlas, type KeyframeClip } from 'waggle-engine';

/** The angles of a right leg's thigh and of its knee at rest, from the hindmost. */
const LEGS = [
  [-1.15, 1.45],
  [-0.7, 1.5],
  [-0.25, 1.45],
  [0.3, 1.15],
] as const;
const SIDES = ['left', 'right'];

type Parts = KeyframeClip['parts'];
type Keys = [time: number, value: number][];

/** The same turns for the joints of every leg. `phase` is 1 and -1 for legs that step in turn. */
function legs(turns: (phase: number) => { thigh: Keys; knee: Keys }): Parts {
  const entries = SIDES.flatMap((side, across) =>
    LEGS.flatMap((_, index) => {
      const { thigh, knee } = turns((index + across) % 2 ? 1 : -1);
      return [
        [`${side} thigh ${index}`, { rotation: thigh }],
        [`${side} shin ${index}`, { rotation: knee }],
      ];
    }),
  );
  return Object.fromEntries(entries);
}

// prettier-ignore
const CLIPS = Object.freeze({
  walk: {
    duration: 0.26, mode: 'pingPong', ease: 'sineInOut',
    parts: {
      ...legs((phase) => ({
        thigh: [[0, -0.22 * phase], [0.26, 0.22 * phase]],
        knee: [[0, 0.2 * phase], [0.26, -0.2 * phase]],
      })),
      body: { y: [[0, 0], [0.13, -2], [0.26, 0]] },
    },
  },
  crouch: {
    duration: 0.5, mode: 'once', ease: 'quadOut',
    parts: {
      ...legs(() => ({ thigh: [[0, 0], [0.5, -0.4]], knee: [[0, 0], [0.5, 0.6]] })),
      body: { y: [[0, 0], [0.5, 7]] },
    },
  },
  leap: {
    duration: 0.8, mode: 'once', ease: 'sineInOut',
    parts: {
      ...legs(() => ({ thigh: [[0, 0], [0.3, 0.6], [0.8, 0]], knee: [[0, 0], [0.3, -0.9], [0.8, 0]] })),
      body: { y: [[0, 0], [0.4, -60, 'quadOut'], [0.8, 0, 'quadIn']] },
    },
  },
  rear: {
    duration: 0.2, mode: 'pingPong', ease: 'sineInOut',
    parts: {
      ...legs((phase) => ({ thigh: [[0, -0.1], [0.2, -0.1 - 0.1 * phase]], knee: [[0, -0.5], [0.2, -0.3]] })),
      body: { y: [[0, -7]] },
      head: { scaleX: [[0, 1], [0.2, 1.2]], scaleY: [[0, 1], [0.2, 1.2]] },
    },
  },
}) satisfies Record<string, KeyframeClip>;

/** Its `x`, `y` is the ground beneath it. */
export class Spider extends Entity {
  readonly parts: Sprite[] = [];
  readonly animator: Animator<keyof typeof CLIPS>;

  constructor(atlas: Atlas) {
    super();
    const body = this.add(new Limb(atlas.frame('boss-body'), { name: 'body', x: -18, y: -34 }));
    const head = body.add(new Sprite(atlas.frame('boss-head'), { name: 'head', x: 8, y: 20 }));
    this.parts.push(body, head);
    for (const side of SIDES) {
      // A left leg is a right one in a mirror.
      const hip = body.add(
        new Entity({ x: 18, y: 22, scaleX: side === 'left' ? -1 : 1, depth: -1 }),
      );
      LEGS.forEach(([lift, bend], index) => {
        const thighPose = {
          name: `${side} thigh ${index}`,
          x: 9,
          y: index * 2 - 8,
          rotation: lift,
        };
        const shinPose = { name: `${side} shin ${index}`, x: 19, rotation: bend };
        const thigh = hip.add(new Sprite(atlas.frame('boss-thigh'), { ...thighPose, pivotX: 0 }));
        const shin = thigh.add(new Sprite(atlas.frame('boss-shin'), { ...shinPose, pivotX: 0.05 }));
        this.parts.push(thigh, shin);
      });
    }
    this.animator = new Animator(this, CLIPS);
  }
}
