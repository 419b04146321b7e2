// What is one player's own in a match: the camera, the scores, the chat and the notices. It only
// reads the shared game, and reaches it by messages.
import type { Engine } from 'waggle-engine';
import { COLORS, GOAL, meadowOf, type Meadow, type Race } from './game.js';
import { element, listItem, lobbyLink } from './page.js';

const CHAT_LINES = 4;

export function showMatch(engine: Engine, match: Race): void {
  const meadow = meadowOf(engine);
  engine.camera.follow(meadow);
  engine.enableJoystick({ show: 'touch' });
  element('lobby').hidden = true;
  element('match').hidden = false;
  setUpChat(match);

  element('again').onclick = () => match.send('again');
  // A replay has no seat, and is a recording already.
  element('save').hidden = match.me === null;
  element('save').onclick = () => download('match.json', JSON.stringify(match.recording()));
  element('leave').onclick = () => {
    match.leave();
    location.assign(lobbyLink());
  };
  // With a handler, the end is not reported as an error.
  match.onEnd(() => showNotice(match, meadow));
  match.local.on('afterstep', () => {
    showScores(match, meadow);
    showNotice(match, meadow);
  });
}

function showScores(match: Race, { bees }: Meadow): void {
  const list = element('scores');
  const texts = bees.map(
    ({ player, score }) => `${score}/${GOAL} ${player.seat === match.me ? 'You' : player.name}`,
  );
  if (texts.join('') === list.textContent) return;
  list.replaceChildren(...bees.map(({ player }, i) => listItem(texts[i]!, COLORS[player.seat])));
}

function showNotice(match: Race, meadow: Meadow): void {
  const text = noticeOf(match, meadow);
  if (text === element('notice-text').textContent) return;
  element('notice-text').textContent = text;
  element('notice').hidden = !text;
  element('again').hidden = !meadow.win || !match.isConnected;
}

function noticeOf(match: Race, { win }: Meadow): string {
  if (match.ended) return match.ended.message;
  if (!match.isConnected) return 'The connection has dropped. Trying again…';
  if (match.desyncStep !== null) return "The players' games have come to differ.";
  if (win && win.step <= match.confirmedStep) return `${win.names.join(' and ')} won!`;
  return match.players.length === 1 ? 'The others have left.' : '';
}

function setUpChat(match: Race): void {
  const [lines, line] = [element('lines'), element('line')];
  element('chat').onsubmit = (event) => {
    event.preventDefault();
    if (line.value.trim()) match.send('chat', line.value);
    line.value = '';
    // The keys go back to the game.
    line.blur();
  };
  match.onMessage((player, name, data) => {
    if (name !== 'chat' || typeof data !== 'string') return;
    lines.append(listItem(`${player.name}: ${data.slice(0, line.maxLength)}`, COLORS[player.seat]));
    if (lines.children.length > CHAT_LINES) lines.firstElementChild!.remove();
  });
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
}
