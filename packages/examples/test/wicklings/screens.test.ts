import { expect, test, vi } from 'vitest';
import { MemoryRoom, Tester, findEntityByName, hitTestCircleRectangle } from 'waggle-engine';
import type { Address, Rooms } from '../../wicklings/outside.js';
import { Hud } from '../../wicklings/screens/hud.js';
import { shareLink } from '../../wicklings/screens/widgets.js';
import { setUp } from '../../wicklings/set-up.js';
import { createEngine, meetOnline } from './engines.js';
import { TODAY, begin } from './player.js';

/** Opens the title on a page at `url`. `bar.room` is the room in its address. */
async function visit(rooms?: Rooms, room?: string, url = 'https://example.com/') {
  const engine = createEngine();
  const bar = { room };
  const page = {
    linkTo: () => url,
    remember: ({ room }: Address) => void (bar.room = room),
    share: async () => true,
    openSideBySide() {},
  };
  const game = await setUp(engine, { today: TODAY, address: { room }, rooms, page });
  engine.step(2);
  const shows = (name: string) =>
    expect.poll(() => !!findEntityByName(engine.world, name), { interval: 1 }).toBe(true);
  return { engine, game, bar, shows, tester: new Tester(engine) };
}

function oneRoom() {
  const room = Object.assign(new MemoryRoom(), { code: 'BCDF2345' });
  return { room, rooms: { create: async () => room, find: vi.fn(async () => room) } };
}

test.each([{}, { width: 480 }, { height: 520 }])(
  'the compass points the right way, and is never under the HUD, in a view with %o',
  async (view) => {
    const engine = createEngine(view);
    const { tester, run } = await begin(engine, 'together');
    const compass = tester.find('compass');
    const covers = [compass.parent!.parent!.children.find((part) => part instanceof Hud)!];
    const goal = run.floor.goals[0]!;
    for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 32) {
      const { x, y } = run.heroes[0]!;
      goal.teleport(x + 5000 * Math.cos(angle), y + 5000 * Math.sin(angle));
      engine.step();
      const mark = compass.children[0]!;
      const turn = Math.atan2(mark.y - engine.height / 2, mark.x - engine.width / 2) - angle;
      expect(Math.cos(turn)).toBeGreaterThan(0.99);
      for (const cover of [...covers, tester.find('pause')])
        expect(
          hitTestCircleRectangle({ centerX: mark.x, centerY: mark.y, radius: 15 }, cover),
        ).toBe(false);
    }
  },
);

test('online, the HUD follows the run under the pause menu', async () => {
  const { room, engines, games, matches } = await meetOnline();
  const [task, notice] = ['task', 'notice'].map((name) => new Tester(engines[0]!).find(name));
  engines[0]!.input.setKey('Escape', true);
  room.step(5);
  expect(matches[0]!.local.frozen).toBe(true);
  const partnersHearts = task!.parent!.children[1]!;
  expect(partnersHearts.visible).toBe(true);
  games[1]!.quit();
  room.step(30);
  expect(partnersHearts.visible).toBe(false);
  expect(notice!.text).toMatch(/partner has left/);
});

test('a host whose line is cut while waiting is there when the friend comes', async () => {
  const { room, rooms } = oneRoom();
  const host = await visit(rooms);
  host.tester.click('online');
  await host.shows('copy');
  room.drop(host.engine);
  const friend = await visit(rooms, room.code);
  await Promise.all([host.shows('run'), friend.shows('run')]);
  expect(host.bar.room).toBe(room.code);
});

test('a room that could not be entered stays in the address, until the player goes back', async () => {
  const { rooms } = oneRoom();
  rooms.find.mockRejectedValue({ reason: 'lost' });
  const { engine, tester, bar } = await visit(rooms, 'BCDF2345');
  await expect.poll(() => tester.find('lobby').message).toMatch(/does not answer/);
  expect(bar.room).toBe('BCDF2345');
  tester.click('back');
  engine.step();
  expect(bar.room).toBeUndefined();
});

test("a page with no address of its own, as the playground's frame, offers no link", async () => {
  const partsAt = async (url: string) =>
    shareLink((await visit(undefined, undefined, url)).game, 'Share', {}).length;
  expect([await partsAt('https://example.com/'), await partsAt('about:srcdoc')]).toEqual([2, 0]);
});
