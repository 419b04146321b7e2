// Where players meet: in a quick match, by a code, or by a link.
import { joinMatch, type Engine } from 'waggle-engine';
import { createRoom, findRoom, quickMatch, type OnlineRoom } from 'waggle-online';
import type { Race, Rules } from './game.js';
import { element, lobbyLink } from './page.js';

/** Set VITE_SERVER when the game is not served by its own server, as on itch.io. */
const server: string | undefined = import.meta.env.VITE_SERVER;
/** A built script has the hash of its code in its name, so only like games meet. */
const build = import.meta.url.split('?')[0]!.split('/').at(-1)!;

/** Runs the lobby until a match begins. */
export function meet(engine: Engine, rules: Rules): Promise<Race> {
  const say = (text: string): void => void (element('lobby-status').textContent = text);

  return new Promise((resolve) => {
    async function enter(finding: Promise<OnlineRoom>): Promise<void> {
      element('choices').disabled = true;
      say('Connecting…');
      try {
        const room = await finding;
        const name = element('name').value.trim() || 'A bee';
        // With the code in the address, a reload comes back to its seat.
        history.replaceState({ name }, '', room.link);
        const match = await joinMatch(engine, room, {
          ...rules,
          build,
          name,
          onWaiting(names, needed) {
            showInvitation(room);
            say(`Waiting for players: ${names.length} of ${needed}`);
          },
        });
        resolve(match);
      } catch (error) {
        showInvitation(null);
        element('choices').disabled = false;
        say((error as Error).message);
      }
    }

    element('quick').onclick = () => enter(quickMatch({ server, build }));
    element('create').onclick = () => enter(createRoom({ server }));
    element('join').onsubmit = (event) => {
      event.preventDefault();
      void enter(findRoom(element('code').value, { server }));
    };
    element('link').onfocus = () => element('link').select();
    element('cancel').onclick = () => location.assign(lobbyLink());

    const code = new URLSearchParams(location.search).get('room');
    if (!code) return;
    element('code').value = code;
    // Only a reload has a state. One who comes by a link gives a name first.
    if (!history.state) return say('You are invited. Give your name, and press Join.');
    element('name').value = history.state.name;
    void enter(findRoom(code, { server }));
  });
}

function showInvitation(room: OnlineRoom | null): void {
  element('choices').hidden = !!room;
  element('invitation').hidden = !room;
  if (!room) return;
  element('own-code').textContent = `${room.code.slice(0, 4)}-${room.code.slice(4)}`;
  element('link').value = room.link;
}
