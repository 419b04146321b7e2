// Each weapon is a child of the firefly, and says how hot it is at a point seen from there.

import { CircleShape, Entity, Light, Sprite, cos, sin, type Frame } from 'waggle-engine';

/** No weapon reaches farther, in pixels, so moths beyond it are not asked. */
export const REACH = 260;

export interface Weapon extends Entity {
  /** What its upgrade is called. */
  readonly upgradeName: string;
  upgrade(): void;
  /** The heat that a moth takes there in a second. */
  heatAt(x: number, y: number): number;
}

const BEAM_CONE = 1; // radians
const BEAM_EDGE = cos(BEAM_CONE / 2);

/** Shines the way that the firefly flies. */
export class Beam extends Entity implements Weapon {
  readonly upgradeName = 'Hotter beam';
  private readonly light = this.add(new Light({ cone: BEAM_CONE, color: '#fff3b0' }));
  private heat = 1;
  private range = 120;
  private aimX = 1;
  private aimY = 0;

  upgrade(): void {
    this.heat += 0.6;
    this.range = Math.min(REACH, this.range + 15);
  }

  override update(): void {
    this.aimX = cos(this.rotation);
    this.aimY = sin(this.rotation);
    // A light fades toward its rim, so it has to reach past the part that burns.
    this.light.radius = this.range * 2;
  }

  heatAt(x: number, y: number): number {
    const away = Math.sqrt(x * x + y * y);
    const ahead = x * this.aimX + y * this.aimY;
    return away < this.range && ahead > away * BEAM_EDGE ? this.heat : 0;
  }
}

const ORBIT = 48; // pixels
const SPARK_RADIUS = 16;
const SPARK_TURN = 4; // radians a second
const SPARK_HEAT = 2;

/** They circle the firefly. */
export class Sparks extends Entity implements Weapon {
  readonly upgradeName = 'One more spark';
  private readonly frame: Frame;
  private angle = 0;

  constructor(frame: Frame) {
    super();
    this.frame = frame;
    this.upgrade();
    this.upgrade();
  }

  upgrade(): void {
    const spark = this.add(new Sprite(this.frame, { width: 22, height: 22 }));
    spark.add(new Light({ x: 11, y: 11, radius: 60, color: '#ff9a3d' }));
  }

  override update(dt: number): void {
    this.angle += SPARK_TURN * dt;
    this.children.forEach((spark, index, { length }) => {
      const angle = this.angle + (index / length) * Math.PI * 2;
      spark.centerX = cos(angle) * ORBIT;
      spark.centerY = sin(angle) * ORBIT;
    });
  }

  heatAt(x: number, y: number): number {
    for (const spark of this.children) {
      const dx = spark.centerX - x;
      const dy = spark.centerY - y;
      if (dx * dx + dy * dy < SPARK_RADIUS * SPARK_RADIUS) return SPARK_HEAT;
    }
    return 0;
  }
}

const PULSE_TIME = 0.5; // seconds
const PULSE_HEAT = 3;
const PULSE_WIDTH = 30; // pixels

/** A ring that bursts outward every few seconds. */
export class Pulse extends Entity implements Weapon {
  readonly upgradeName = 'Wider, quicker pulse';
  private readonly ring = this.add(
    new CircleShape({ radius: 100, stroke: '#9fe3ff', lineWidth: 4 }),
  );
  private readonly light = this.add(new Light({ color: '#6fc8ff' }));
  private range = 130;
  private interval = 3.5;
  private age = PULSE_TIME;
  private radius = 0;

  constructor() {
    super({ visible: false });
    this.ring.centerX = this.ring.centerY = 0;
  }

  upgrade(): void {
    this.range = Math.min(REACH, this.range + 20);
    this.interval = Math.max(1, this.interval * 0.8);
  }

  override update(dt: number): void {
    this.age = (this.age + dt) % this.interval;
    const progress = Math.min(1, this.age / PULSE_TIME);
    this.visible = progress < 1;
    this.alpha = 1 - progress * progress * progress;
    this.radius = this.range * progress;
    this.ring.scaleX = this.ring.scaleY = this.radius / this.ring.radius;
    this.light.radius = this.radius * 2;
  }

  heatAt(x: number, y: number): number {
    if (!this.visible) return 0;
    return Math.abs(Math.sqrt(x * x + y * y) - this.radius) < PULSE_WIDTH / 2 ? PULSE_HEAT : 0;
  }
}
