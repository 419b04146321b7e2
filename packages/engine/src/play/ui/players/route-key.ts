import type { Engine } from '../../../core/index.js';
import { forAnyPad } from '../../controls/seams.js';
import type { Interaction } from '../interaction/interaction.js';

/**
 * Takes a key to the player whose it is. A pad's press comes twice, as `PadSouth` and `Pad2South`,
 * and only the second says whose it is. The first is even missing while another pad holds that button.
 */
export function routeKey(
  engine: Engine,
  { focus, keys }: Interaction,
  code: string,
  down: boolean,
): void {
  const seats = focus.seats.rows;
  if (!down) {
    keys.apply(code, down);
    for (const [, seat] of seats) seat.keys.apply(code, down);
    return;
  }
  const pressed = engine.input.frame.flatMap((change) =>
    change.type === 'key' && change.down ? change.code : [],
  );
  if (pressed.some((other) => other !== code && forAnyPad(other) === code)) return;

  const anyPad = forAnyPad(code);
  const claims = seats.flatMap(([, seat]) => {
    const meaning = seat.meaningOf(code) ?? seat.meaningOf(anyPad);
    return meaning ? { seat, meaning } : [];
  });
  // A dialog or a scene that covers a player's menu is everyone's to work.
  const own = claims.filter(({ seat }) => !seat.focus.isCovered);
  const isUsed = own.length
    ? own.some(({ seat, meaning }) => seat.keys.apply(code, down, meaning))
    : keys.apply(code, down, claims[0]?.meaning ?? keys.aliases[anyPad] ?? anyPad);
  if (isUsed && pressed[pressed.indexOf(code) - 1] === anyPad) engine.input.consumeKey(anyPad);
}
