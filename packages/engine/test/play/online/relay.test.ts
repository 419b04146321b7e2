import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Relay } from '../../../src/index.js';

const STEP = 1 / 60;

function enter(relay, hello = {}) {
  const client = { heard: [], isClosed: false };
  const line = relay.connect({
    send: (text) => client.heard.push(JSON.parse(text)),
    close: () => (client.isClosed = true),
  });
  const say = (...message) => line.send(JSON.stringify(message));
  const all = (type) => client.heard.filter((message) => message[0] === type);
  const base = { protocol: 1, build: 'a', actions: ['x', 'y'], name: 'P', spectates: false };
  say('hello', { ...base, step: 0, ...hello });
  return Object.assign(client, {
    line,
    say,
    all,
    welcome: all('welcome')[0]?.[1],
    end: () => all('end')[0]?.slice(1),
    events: () => all('steps').flatMap((message) => message[3]),
  });
}

function begin(options = {}) {
  const relay = new Relay(options);
  const [one, two] = [enter(relay), enter(relay)];
  relay.advance(STEP);
  return { relay, one, two, later: () => two.events().slice(2) };
}

describe('Relay', () => {
  it('begins when enough have come, and joins them in step 1', () => {
    const { one, two } = begin({ seed: 7 });
    expect(one.all('waiting')).toEqual([['waiting', ['P'], 2]]);
    expect(two.all('begin')).toEqual([['begin', 7, 0]]);
    expect(one.events()).toEqual([
      [1, 0, 'join', 'P'],
      [1, 1, 'join', 'P'],
    ]);
  });

  it('moves a late press and its release to the next open steps', () => {
    const { relay, one, later } = begin();
    relay.advance(9 * STEP);
    one.say('do', 1, 3, ['input', [1, 0, 0]]);
    one.say('do', 2, 4, ['input', [0, 0, 0]]);
    one.say('do', 2, 4, ['input', [2, 0, 0]]);
    relay.advance(5 * STEP);
    expect(later()).toEqual([
      [11, 0, 'input', [1, 0, 0]],
      [12, 0, 'input', [0, 0, 0]],
    ]);
  });

  it('lets go for a silent player, keeps the seat for its token, and then gives it up', () => {
    const { relay, one, later } = begin({ rejoinTime: 2 });
    const wait = (steps) => Array.from({ length: steps }, () => relay.advance(STEP));
    one.say('do', 1, 2, ['input', [1, 5, 6]]);
    one.line.close();
    wait(60);
    expect(later()[1]).toEqual([expect.closeTo(25.5, -0.1), 0, 'input', [0, 5, 6]]);
    expect(enter(relay).end()[0]).toBe('full');
    expect(enter(relay, { token: 'guess' }).end()[0]).toBe('token');
    expect(enter(relay, { token: 'from before a reload', step: null }).end()[0]).toBe('full');
    const back = enter(relay, { token: one.welcome.token });
    expect(back.welcome).toMatchObject({ seat: 0, serial: 1 });
    expect(back.events()).toHaveLength(4);
    back.line.close();
    wait(125);
    expect(later().at(-1).slice(1)).toEqual([0, 'leave']);
  });

  it('turns another build away by name', () => {
    expect(enter(begin().relay, { build: 'b' }).end()).toEqual([
      'build',
      'The match has the build "a", and this game "b".',
    ]);
  });

  it.each([
    ['invalid', ['do', 1, 2, ['input', [4, 0, 0]]]],
    ['invalid', ['do', 1, 2, ['input', [0, 0.5, 0]]]],
    ['invalid', ['do', 1, 2, ['input', [0, 0, 0, 256, 0]]]],
    ['invalid', ['do', 1, 2, ['leave']]],
    ['invalid', ['do', 1, 2, ['message', 'chat', 'x'.repeat(1000)]]],
    ['limit', ['do', 1, 2, ['message', 'chat', 'x'.repeat(3000)]]],
    ['limit', ['do', 1, 500, ['input', [1, 0, 0]]]],
  ])('sends a client away as %s, and the others play on (%#)', (reason, message) => {
    const { relay, one, two, later } = begin();
    one.say(...message);
    relay.advance(STEP);
    expect([one.end()[0], one.isClosed, two.isClosed]).toEqual([reason, true, false]);
    expect(later()).toEqual([[2, 0, 'leave']]);
  });

  it('limits the rate, the length, and what a spectator may do', () => {
    const { relay, one, two } = begin({ maxLength: 5 });
    const watcher = enter(relay, { spectates: true });
    watcher.say('do', 1, 2, ['input', [1, 0, 0]]);
    for (let i = 0; i < 1001; i++) one.say('ping', 0);
    relay.advance(6);
    expect([watcher, one, two].map((client) => client.end()[0])).toEqual([
      'invalid',
      'limit',
      'limit',
    ]);
    expect(relay.isOver).toBe(true);
  });

  it("compares only players' checksums, once the match has begun", () => {
    const relay = new Relay();
    const one = enter(relay);
    for (const checksum of [1, 2]) one.say('check', 0, checksum);
    const [two, watcher] = [enter(relay), enter(relay, { spectates: true })];
    relay.advance(1);
    one.say('check', 20, 1);
    watcher.say('check', 20, 2);
    expect(one.all('desync')).toEqual([]);
    two.say('check', 20, 2);
    expect(one.all('desync')).toEqual([['desync', 20, false]]);
  });

  it('never throws, whatever is sent', () => {
    const type = fc.constantFrom('hello', 'do', 'ping', 'check', 'state');
    fc.assert(
      fc.property(type, fc.array(fc.oneof(fc.nat(9), fc.jsonValue())), (name, rest) => {
        const { relay, one, two } = begin();
        one.say(name, ...rest);
        relay.advance(1);
        expect(two.isClosed).toBe(false);
      }),
      { seed: 1 },
    );
  });
});
