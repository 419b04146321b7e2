import { defineScene } from 'waggle-engine';
import { createControls, type Hands } from '../controls.js';
import type { Game } from '../game.js';
import { addHourglass } from '../rules/hourglass.js';
import { Run } from '../rules/run.js';
import { showRun } from './show-run.js';
import { canRewind, type Table } from './table.js';

/** A run for those at this screen. */
export const offline = defineScene<{ game: Game; hands: Hands[] }>({
  enter(scope, { game, hands }) {
    const run = scope.stage.add(new Run(game.assets, game.seed));
    const seats = hands.map((hands, index) => {
      const controls = createControls(scope.engine, hands);
      run.join(index, controls);
      return { index, hands, controls };
    });
    const table: Table = {
      game,
      run,
      seats,
      isOnline: false,
      order: (seat, name, data) => run.order(seat.index, name, data),
      isSettled: () => true,
    };
    showRun(scope, table);
    if (canRewind(table)) addHourglass(scope, run, () => seats[0]!.controls.wasPressed('rewind'));
  },
});
