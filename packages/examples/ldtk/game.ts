import {
  Entity,
  ScenesPlugin,
  Text,
  defineScene,
  hitTestRectangle,
  keepState,
  loadLdtk,
} from 'waggle-engine';
import type { Engine, LdtkLevel, LdtkProject, MapProperties } from 'waggle-engine';
import type { Point, SceneScope, Tilemap } from 'waggle-engine';
import { Bee, createControls, type Controls } from './bee.js';

/** The least that the player sees. A wide or a tall screen shows more. */
export const VIEW = { width: 144, height: 112 };

/** What outlasts a level. */
interface Garden {
  engine: Engine;
  project: LdtkProject;
  controls: Controls;
  /** The iids of the nectar that has been found. */
  found: Set<string>;
}

interface Visit {
  garden: Garden;
  level: LdtkLevel;
  /** Where the bee comes in: at a point of the level, or on the entity with that name or iid. */
  arrival: Point | string;
}

const levelScene = defineScene({
  load: ({ garden, level }: Visit, options) => garden.project.level(level, options),
  enter: enterLevel,
});

/** Loads the world and starts it, on a page or under `Engine.headless(VIEW)`. */
export async function setUp(engine: Engine): Promise<void> {
  // The project and its image are in public/ldtk, which Vite copies as it is.
  const project = await loadLdtk('garden.ldtk');
  const found = keepState(engine, new Set<string>());
  const garden = { engine, project, controls: createControls(engine), found };
  travel({ garden, level: project.find('Lawn'), arrival: 'Start' });
  engine.start();
}

function travel(visit: Visit): void {
  visit.garden.engine.use(ScenesPlugin).switch(levelScene, { data: visit, fade: 0.3 });
}

function enterLevel(scope: SceneScope, { garden, level, arrival }: Visit, map: Tilemap): void {
  const { engine, project, controls, found } = garden;
  const start = typeof arrival === 'string' ? map.object(arrival) : arrival;
  scope.stage.add(map);
  const bee = scope.stage.add(new Bee(map, start, controls));
  engine.background = map.backgroundColor!;
  engine.camera.bounds = map.bounds;
  engine.camera.follow(bee);

  const label = scope.hud.add(
    new Text('', { name: 'label', x: 3, y: 2, font: '7px system-ui', color: '#fff' }),
  );
  // A level's fields are known without loading it.
  const total = project.levels.reduce((sum, each) => sum + Number(each.properties.nectar), 0);
  const nectar = map.findObjects({ class: 'Nectar' });
  const gates = map.findObjects({ class: 'Gate' });
  // A gate that the bee arrives on waits until it has flown off.
  const last = keepState(scope, { wasOnGate: true });

  gather();
  scope.stage.add(new Entity({ update }));

  function update(): void {
    gather();
    takeGate();
    crossEdge();
  }

  function gather(): void {
    for (const drop of nectar) {
      if (hitTestRectangle(bee.body, drop)) found.add(drop.iid!);
      map.entityOf(drop)!.visible = !found.has(drop.iid!);
    }
    label.text = found.size < total ? `${level.name}: ${found.size} of ${total}` : 'All found!';
  }

  function takeGate(): void {
    const gate = gates.find((each) => hitTestRectangle(bee.body, each));
    if (gate && !last.wasOnGate) {
      const target = gate.properties.leadsTo as MapProperties;
      travel({ garden, level: project.find(String(target.level)), arrival: String(target.entity) });
    }
    last.wasOnGate = !!gate;
  }

  /** Goes next door once the bee's middle is over it. */
  function crossEdge(): void {
    for (const { level: next } of level.neighbors) {
      const x = level.x + bee.centerX - next.x;
      const y = level.y + bee.centerY - next.y;
      if (x <= 0 || y <= 0 || x >= next.width || y >= next.height) continue;
      travel({ garden, level: next, arrival: { x: x - bee.width / 2, y: y - bee.height / 2 } });
    }
  }
}
