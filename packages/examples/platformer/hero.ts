import { AnimatedSprite, Entity, approach, flash, sequence, tween, walker } from 'waggle-engine';
import type { Frame, MapObject, Point, Rect, SourceBox, Tile } from 'waggle-engine';
import type { Controls } from './controls.js';
import { feetOf } from './effects.js';
import { ladderAt } from './ladders.js';
import { Thing } from './things/thing.js';
import type { World } from './world.js';

// Pixels and seconds. A full jump rises three tiles and clears four.
const RUN_SPEED = 110;
const GROUND_GRIP = 1000;
const AIR_GRIP = 700;
const CLIMB_SPEED = 60;
const JUMP_SPEED = 320;
const MAX_FALL_SPEED = 330;
const GRAVITY = { rising: 900, falling: 1150, cutShort: 2400 };
/** A jump still works this long after running off an edge… */
const COYOTE_TIME = 0.1;
/** …and one that is pressed this long before landing is kept. */
const JUMP_BUFFER = 0.12;
const HARD_LANDING_SPEED = 200;

const SIZE = { width: 10, height: 15 };
const WALK = walker();

/** The bear. Its box is what collides; its picture is a child, so that it can squash freely. */
export class Hero extends Entity {
  readonly velocity = { x: 0, y: 0 };
  state: 'playing' | 'hurt' | 'won' = 'playing';
  isGrounded = true;
  isClimbing = false;
  coins = 0;
  /** Where its feet come back to after a mishap. */
  checkpoint: Point;

  private readonly world: World;
  private readonly controls: Controls;
  private readonly sprite: AnimatedSprite<
    'idle' | 'run' | 'jump' | 'fall' | 'climb' | 'hurt' | 'cheer'
  >;
  private coyoteLeft = 0;
  private bufferLeft = 0;
  /** Whether letting go of the button ends the present rise. */
  private canCutShort = false;

  constructor(start: MapObject, world: World, controls: Controls) {
    super({ name: 'hero', ...SIZE, depth: 1 });
    this.world = world;
    this.controls = controls;

    const frames = (clip: string): Frame[] => world.atlas.frames(`bear-${clip}`);
    const sprite = (this.sprite = this.add(
      new AnimatedSprite({
        idle: { frames: frames('idle'), frameTime: [0.7, 0.5, 0.7, 0.12] },
        run: { frames: frames('run'), frameTime: 0.08 },
        jump: { frames: frames('jump') },
        fall: { frames: frames('fall') },
        climb: { frames: frames('climb'), frameTime: 0.16 },
        hurt: { frames: frames('hurt') },
        cheer: { frames: frames('cheer'), frameTime: 0.22 },
      }),
    ));
    sprite.centerX = this.width / 2;
    sprite.y = this.height - sprite.height;
    sprite.pivotY = 1;

    this.checkpoint = { x: start.x + start.width / 2, y: start.y + start.height };
    // As a trigger, it rides on lifts and yet stands in no beetle's way.
    world.solids.add(this, { trigger: true, pushable: true });
    this.#goToCheckpoint();
  }

  get facing(): 1 | -1 {
    return this.sprite.flipX ? -1 : 1;
  }

  override update(dt: number): void {
    if (this.state === 'hurt') return;
    this.#run(dt);
    this.#climb(dt);
    this.#jump(dt);
    if (!this.isClimbing) this.#fall(dt);
    this.#animate(dt);
    this.#move(dt);
  }

  /** Throws it upward. Unless `canCutShort`, it goes the whole way with no button held. */
  launch(speed: number, { canCutShort = true } = {}): void {
    this.velocity.y = -speed;
    this.canCutShort = canCutShort;
    this.isGrounded = this.isClimbing = false;
    this.coyoteLeft = this.bufferLeft = 0;
    this.#squash(-0.25);
  }

  hurt(): void {
    if (this.state !== 'playing') return;
    this.state = 'hurt';
    this.#tumbleAndReturn();
  }

  #run(dt: number): void {
    const direction = this.state === 'playing' ? this.controls.axis('run') : 0;
    const grip = this.isGrounded ? GROUND_GRIP : AIR_GRIP;
    this.velocity.x = approach(this.velocity.x, direction * RUN_SPEED, grip * dt);
    if (direction) this.sprite.flipX = direction < 0;
  }

  #climb(dt: number): void {
    const { velocity } = this;
    const direction = this.state === 'playing' ? this.controls.axis('climb') : 0;
    const isRunning = this.controls.axis('run') !== 0;
    // Just below the feet on the way down, so that a ladder can be taken from its top.
    const reach = { x: this.centerX, y: this.y + this.height + (direction > 0 ? 0.5 : -0.01) };
    const ladder = ladderAt(this.world, reach);
    // A thumb that runs on a stick leans up or down as well, and a jump must get clear first.
    const takesHold = direction !== 0 && !isRunning && velocity.y >= 0;
    const letsGo = isRunning && direction === 0;
    if (this.isClimbing && (!ladder || letsGo)) velocity.y = 0;
    this.isClimbing = !!ladder && (this.isClimbing ? !letsGo : takesHold);
    if (!ladder || !this.isClimbing) return;
    const middle = ladder.x + ladder.width / 2;
    velocity.x = (approach(this.centerX, middle, CLIMB_SPEED * dt) - this.centerX) / dt;
    velocity.y = direction * CLIMB_SPEED;
  }

  #jump(dt: number): void {
    const isAsked = this.state === 'playing' && this.controls.wasPressed('jump');
    this.bufferLeft = isAsked ? JUMP_BUFFER : this.bufferLeft - dt;
    this.coyoteLeft = this.isGrounded || this.isClimbing ? COYOTE_TIME : this.coyoteLeft - dt;
    if (this.bufferLeft <= 0 || this.coyoteLeft <= 0) return;
    this.launch(JUMP_SPEED);
    this.world.effects.play('jump');
    this.world.effects.burst('dust', 4, feetOf(this));
  }

  #fall(dt: number): void {
    const isCutShort = this.canCutShort && !this.controls.isPressed('jump');
    const rising = isCutShort ? GRAVITY.cutShort : GRAVITY.rising;
    const gravity = this.velocity.y < 0 ? rising : GRAVITY.falling;
    this.velocity.y = Math.min(this.velocity.y + gravity * dt, MAX_FALL_SPEED);
  }

  #move(dt: number): void {
    const { velocity } = this;
    // Only straight down, since a thumb that runs on a stick often leans down as well.
    const dropThrough = this.controls.isPressed('down') && !this.controls.axis('run');
    const contacts = this.world.solids.move(this, velocity.x * dt, velocity.y * dt, {
      walk: WALK,
      dropThrough: dropThrough || this.isClimbing,
    });

    let hasFloor = false;
    for (const { type, side, other } of contacts) {
      if (type === 'trigger') this.#meet(other);
      else if (side === 'bottom') hasFloor = true;
      else if (side === 'top') velocity.y = 0;
      else velocity.x = 0;
    }
    // Something that it met on the way down may have thrown it up again.
    if (hasFloor && velocity.y >= 0) this.#land();
    else this.isGrounded = false;
  }

  #land(): void {
    if (this.velocity.y > HARD_LANDING_SPEED) {
      this.#squash(0.3);
      this.world.effects.burst('dust', 6, feetOf(this));
    }
    this.velocity.y = 0;
    this.isGrounded = true;
    this.isClimbing = false;
  }

  #meet(other: Rect): void {
    if (this.state !== 'playing') return;
    if (other instanceof Thing) return other.meet(this);
    // Any other trigger is a tile: a ladder, or one of the Hazards layer.
    const tile = (other as SourceBox).tag as Tile;
    if (tile.class === 'ladder') return;
    if (tile.class === 'water') this.world.effects.burst('splash', 24, feetOf(this));
    this.hurt();
  }

  #animate(dt: number): void {
    const sprite = this.sprite;
    sprite.speed = this.isClimbing && this.velocity.y === 0 ? 0 : 1;
    if (this.isClimbing) sprite.play('climb');
    else if (!this.isGrounded) sprite.play(this.velocity.y < 0 ? 'jump' : 'fall');
    else if (this.state === 'won') sprite.play('cheer');
    else sprite.play(Math.abs(this.velocity.x) > RUN_SPEED / 5 ? 'run' : 'idle');
    sprite.scaleX = approach(sprite.scaleX, 1, 2 * dt);
    sprite.scaleY = approach(sprite.scaleY, 1, 2 * dt);
  }

  /** Above 0 flattens the picture for a moment, and below 0 stretches it. */
  #squash(amount: number): void {
    this.sprite.scaleX = 1 + amount;
    this.sprite.scaleY = 1 - amount;
  }

  #tumbleAndReturn(): void {
    const { effects } = this.world;
    const sprite = this.sprite;
    const { y } = sprite;
    effects.play('hurt');
    effects.shake(3);
    this.#squash(0);
    sprite.play('hurt');
    flash(sprite);

    sequence(this, [
      () =>
        tween(sprite, { y: y - 20 }, { duration: 0.25, ease: 'quadOut' }).next(
          { y: y + 30, alpha: 0 },
          { duration: 0.35, ease: 'quadIn' },
        ),
      () => {
        this.#goToCheckpoint();
        sprite.teleport(sprite.x, y);
        sprite.play('idle');
      },
      // The camera needs a moment to catch up.
      () => tween(sprite, { alpha: 1 }, { delay: 0.3, duration: 0.2 }),
      () => effects.burst('dust', 8, feetOf(this)),
      () => (this.state = 'playing'),
    ]);
  }

  #goToCheckpoint(): void {
    this.teleport(this.checkpoint.x - this.width / 2, this.checkpoint.y - this.height);
    this.velocity.x = this.velocity.y = this.bufferLeft = 0;
    this.isGrounded = true;
    this.isClimbing = false;
  }
}
