// What the inspector says of one entity, as rows under headings.

import { traitsOf } from '../../world/collision/seams.js';
import type { Entity } from '../../core/index.js';
import { BOX_NUMBERS } from '../../core/seams.js';
import { collisionWorldsOf } from '../debug/seams.js';
import { componentsOf, isEditable, nestedKeys, type Edit } from '../../time/replay/seams.js';
import { Kept } from '../../core/state/seams.js';
import { tasksOf } from '../../core/tasks/seams.js';
import { classOf, summarize } from './words.js';

const BOX_KEYS = ['name', ...BOX_NUMBERS, 'visible'];
/** They only say again what the box says. */
const LEFT_OUT = ['centerX', 'centerY'];
const TASK_INTERNALS = ['startStep', 'waiter', 'owner', 'isDone', 'lastTurn'];
/** Data with more keys than this is summed up, not listed. */
const MAX_NESTED_KEYS = 12;
const MAX_KEPT_KEYS = 100;
const MAX_DEPTH = 3;
const SIDES = ['top', 'right', 'bottom', 'left'] as const;

export interface Fact {
  label: string;
  value: unknown;
  /** Where an edit of it goes. None if it cannot be edited. */
  address?: Pick<Edit, 'component' | 'keys'>;
}

export interface Section {
  title: string;
  facts: Fact[];
}

export function sectionsOf(entity: Entity): Section[] {
  const others = writableKeys(entity).filter((key) => ![...BOX_KEYS, ...LEFT_OUT].includes(key));
  const sections = [
    { title: 'Box', facts: listFacts(entity, BOX_KEYS, []) },
    ...componentsOf(entity)
      .filter(([, data]) => data !== entity.get(Kept))
      .map(([name, data]) => ({
        title: `Component: ${name}`,
        facts: listFacts(data, Object.keys(data), [], name),
      })),
    ...keptBy(entity),
    ...tasksOf(entity).map((task) => ({
      title: `Task: ${classOf(task)}`,
      facts: Object.entries(task)
        .filter(([key, value]) => isEditable(value) && !TASK_INTERNALS.includes(key))
        .map(([label, value]) => ({ label, value })),
    })),
    ...collidersOf(entity),
  ];
  // What the game's own class adds comes before what every entity has.
  const facts = listFacts(entity, others.reverse(), []);
  return sections.toSpliced(1, 0, { title: 'Properties', facts });
}

function keptBy(entity: Entity): Section[] {
  return (entity.get(Kept)?.objects ?? []).map((object, index) => {
    const keys = nestedKeys(object).slice(0, MAX_KEPT_KEYS);
    const facts = listFacts(object, keys, [], Kept.name);
    for (const { address } of facts) address?.keys.unshift('objects', String(index));
    return { title: `Kept: ${classOf(object)}`, facts };
  });
}

/** Fields, and accessors that can be set. One that cannot may do work, which a tool must not cause. */
function writableKeys(entity: Entity): string[] {
  const keys: string[] = [];
  for (let owner = Object.getPrototypeOf(entity); owner !== Object.prototype;) {
    const members = Object.entries(Object.getOwnPropertyDescriptors(owner));
    keys.unshift(...members.filter(([, { get, set }]) => get && set).map(([key]) => key));
    owner = Object.getPrototypeOf(owner);
  }
  return [...new Set([...keys, ...Object.keys(entity).filter((key) => !key.startsWith('#'))])];
}

function listFacts(holder: object, own: string[], above: string[], component?: string): Fact[] {
  return own.flatMap((key): Fact[] => {
    const keys = [...above, key];
    const value = read(holder, key);
    if (typeof value === 'function') return [];
    const nested = keys.length < MAX_DEPTH ? nestedKeys(value) : [];
    if (nested.length && nested.length <= MAX_NESTED_KEYS) {
      return listFacts(value as object, nested, keys, component);
    }
    const address = isEditable(value) ? { component, keys } : undefined;
    return [{ label: keys.join('.'), value, address }];
  });
}

function read(holder: object, key: string): unknown {
  try {
    return (holder as Record<string, unknown>)[key];
  } catch (error) {
    return error;
  }
}

function collidersOf(entity: Entity): Section[] {
  const sections: Section[] = [];
  for (const world of entity.engine ? collisionWorldsOf(entity.engine) : []) {
    if (!world.has(entity)) continue;
    const { trigger, oneWay } = traitsOf(world, entity);
    const kind = trigger ? 'trigger' : oneWay ? 'one-way' : 'solid';
    const contacts = SIDES.map((side) => {
      const other = world.touching(entity, side);
      return { label: `touching ${side}`, value: other ? summarize(other) : 'nothing' };
    });
    sections.push({ title: 'Collider', facts: [{ label: 'kind', value: kind }, ...contacts] });
  }
  return sections;
}
