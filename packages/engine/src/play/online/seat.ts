import type { Controls, Deed } from './wire.js';

/** A deed, and the step that it is meant for. */
export interface Planned {
  serial: number;
  step: number;
  deed: Deed;
}

/**
 * Puts a deed after those in `plan`, at its own step or else the first that is open. A step takes
 * one change of buttons, so that a late press and its release do not cancel out. The room and the
 * player's own guess both go by this.
 */
export function addToPlan(plan: Planned[], { serial, step, deed }: Planned, open: number): void {
  step = Math.max(step, open, plan.at(-1)?.step ?? 0);
  for (let i = plan.length - 1; deed[0] === 'input' && plan[i]?.step === step; i--) {
    const other = plan[i]!.deed;
    if (other[0] !== 'input') continue;
    if (other[1][0] === deed[1][0]) plan.splice(i, 1);
    else step++;
  }
  plan.push({ serial, step, deed });
}

/** A player's place in a room, which outlasts a connection. */
export class Seat {
  readonly token = crypto.randomUUID();
  readonly number: number;
  readonly name: string;
  /** Deeds for the steps that are still open. */
  readonly plan: Planned[] = [];
  /** The numbers of the last deed that came, and of the last in a closed step. */
  received = 0;
  closed = 0;
  /** What it holds as of the last closed step. */
  controls: Controls = [0, 0, 0];
  /** The room's time at which the player was last heard. */
  heardAt = 0;
  /** The number of the last load that is ready there. */
  loaded = 0;
  hasJoined = false;
  isLeaving = false;

  constructor(number: number, name: string) {
    this.number = number;
    this.name = name;
  }

  /** Takes out the deeds of the step that is closing. A silent player lets go of everything. */
  close(step: number, isSilent: boolean): Deed[] {
    const deeds: Deed[] = [];
    while (this.plan[0] && this.plan[0].step <= step) {
      const { serial, deed } = this.plan.shift()!;
      this.closed = serial;
      if (deed[0] === 'input') this.controls = deed[1];
      deeds.push(deed);
    }
    const [pressed, aimX, aimY, ...pushes] = this.controls;
    if (isSilent && !deeds.length && (pressed || pushes.length)) {
      deeds.push(['input', (this.controls = [0, aimX, aimY])]);
    }
    return deeds;
  }
}
