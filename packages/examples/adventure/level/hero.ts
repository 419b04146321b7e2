import { AnimatedSprite, Entity, GamepadPlugin, SourceBox } from 'waggle-engine';
import { approach, flash, hitStop, tween, walker } from 'waggle-engine';
import type { Clip, MapObject, Point, Rect } from 'waggle-engine';
import type { Controls } from '../controls.js';
import { Thing } from '../things/thing.js';
import { Torch } from './torch.js';
import type { World } from './world.js';

export const MAX_HEARTS = 5;

// Pixels and seconds. A full jump rises three tiles and clears four.
const RUN_SPEED = 96;
const GRIP = { ground: 900, air: 600 };
const CLIMB_SPEED = 62;
const JUMP_SPEED = 315;
const MAX_FALL_SPEED = 330;
const GRAVITY = { held: 900, released: 1700 };
const KNOCK_BACK = { x: 150, y: 230 };
/** A jump works this long after running off an edge, and is kept this long before landing. */
const JUMP_GRACE = 0.11;
/** After a blow, no other can land for this long. */
const SAFE_TIME = 1.4;

const WALK = walker();

const isA = (box: Rect, name: string): boolean =>
  box instanceof SourceBox && (box.tag as MapObject).class === name;

/** Kit the fox. Its box is what collides; its picture and torch are children that turn with it. */
export class Hero extends Entity {
  readonly velocity = { x: 0, y: 0 };
  state: 'playing' | 'watching' | 'fainted' = 'playing';
  hearts = MAX_HEARTS;
  facing = 1;
  isGrounded = true;
  isClimbing = false;

  private readonly world: World;
  private readonly controls: Controls;
  private readonly sprite: AnimatedSprite<'idle' | 'run' | 'jump' | 'fall' | 'climb'>;
  private sinceFooting = 0;
  private sinceJumpAsked = Infinity;
  private sinceHurt = Infinity;

  constructor(feet: Point, world: World) {
    super({ name: 'hero', x: feet.x - 5, y: feet.y - 17, width: 10, height: 17, depth: 1 });
    this.world = world;
    this.controls = world.game.controls;

    const clip = (name: string, frameTime = 0.1): Clip => ({
      frames: world.game.frames(`fox-${name}`),
      frameTime,
    });
    const sprite = new AnimatedSprite({
      idle: clip('idle', 0.5),
      run: clip('run', 0.085),
      jump: clip('jump'),
      fall: clip('fall'),
      climb: clip('climb', 0.16),
    });
    sprite.teleport((this.width - sprite.width) / 2, this.height - sprite.height + 1);
    this.sprite = this.add(sprite);
    this.add(new Torch(this, world));
    world.solids.add(this, { trigger: true });
  }

  get isWounded(): boolean {
    return this.hearts < MAX_HEARTS;
  }

  override update(dt: number): void {
    const isPlaying = this.state === 'playing';
    // Also during a hit stop, when `dt` is 0, so that no press is lost.
    if (isPlaying && this.controls.wasPressed('jump')) this.sinceJumpAsked = 0;
    if (dt === 0) return;

    const run = isPlaying ? this.controls.axis('run') : 0;
    const climb = isPlaying ? this.controls.axis('climb') : 0;
    this.sinceHurt += dt;
    this.#run(run, dt);
    this.#climb(run, climb, dt);
    this.#jumpAndFall(dt);
    this.#move(climb > Math.abs(run), dt);
    this.#animate();
  }

  heal(hearts: number): void {
    this.hearts = Math.min(this.hearts + hearts, MAX_HEARTS);
  }

  /** Takes a heart, and throws it away from `cause`. */
  hurt(cause: Point): void {
    if (this.state !== 'playing' || this.sinceHurt < SAFE_TIME) return;
    const { game, effects } = this.world;
    this.sinceHurt = 0;
    this.velocity.x = cause.x > this.centerX ? -KNOCK_BACK.x : KNOCK_BACK.x;
    this.#launch(KNOCK_BACK.y);
    if (--this.hearts === 0) this.#faint();

    hitStop(game.engine, 0.12);
    game.engine.camera.shake(4, 0.3);
    game.engine.use(GamepadPlugin).rumble({ duration: 0.2, strong: 0.7 });
    game.play('hurt');
    effects.burst('sparks', 10, this.center);
    flash(this.sprite);
    tween(this.sprite, { alpha: 0.3 }, { duration: SAFE_TIME / 14, yoyo: true, repeat: 5 });
  }

  #faint(): void {
    this.state = 'fainted';
    tween(this.sprite, { rotation: (-this.facing * Math.PI) / 2 });
  }

  #run(direction: number, dt: number): void {
    const grip = this.isGrounded ? GRIP.ground : GRIP.air;
    this.velocity.x = approach(this.velocity.x, direction * RUN_SPEED, grip * dt);
    if (direction) this.facing = Math.sign(direction);
  }

  #climb(run: number, climb: number, dt: number): void {
    // Just below the feet on the way down, so that a ladder can be taken from its top.
    const feet = { x: this.centerX, y: this.y + this.height + (climb > 0 ? 0.5 : -0.01) };
    const [ladder] = this.world.solids.queryPoint(feet, (box) => isA(box, 'ladder'));
    // A thumb on a stick always leans a little, so the stronger direction counts.
    const lean = Math.abs(climb) - Math.abs(run);
    const holdsOn = this.isClimbing ? lean >= 0 : lean > 0 && this.velocity.y >= 0;
    if (this.isClimbing) this.velocity.y = 0;
    this.isClimbing = holdsOn && !!ladder;
    if (!ladder || !holdsOn) return;

    const middle = ladder.x + ladder.width / 2;
    this.velocity.x = (approach(this.centerX, middle, CLIMB_SPEED * dt) - this.centerX) / dt;
    this.velocity.y = climb * CLIMB_SPEED;
  }

  #jumpAndFall(dt: number): void {
    this.sinceFooting = this.isGrounded || this.isClimbing ? 0 : this.sinceFooting + dt;
    if (this.sinceJumpAsked < JUMP_GRACE && this.sinceFooting < JUMP_GRACE) {
      this.#launch(JUMP_SPEED);
      this.world.game.play('jump');
      this.#raiseDust();
    }
    this.sinceJumpAsked += dt;
    if (this.isClimbing) return;

    const isCutShort = this.velocity.y < 0 && !this.controls.isPressed('jump');
    const gravity = isCutShort ? GRAVITY.released : GRAVITY.held;
    this.velocity.y = Math.min(this.velocity.y + gravity * dt, MAX_FALL_SPEED);
  }

  #launch(speed: number): void {
    this.velocity.y = -speed;
    this.isGrounded = this.isClimbing = false;
    this.sinceFooting = this.sinceJumpAsked = Infinity;
  }

  #move(isDropping: boolean, dt: number): void {
    const { velocity } = this;
    const contacts = this.world.solids.move(this, velocity.x * dt, velocity.y * dt, {
      walk: WALK,
      dropThrough: isDropping || this.isClimbing,
    });

    this.isGrounded = false;
    for (const { type, side } of contacts) {
      if (type === 'trigger') continue;
      if (side === 'bottom') this.#land();
      else if (side === 'top') velocity.y = Math.max(velocity.y, 0);
      else velocity.x = 0;
    }
    // After the landing, since what it meets may throw it up again.
    for (const { other } of contacts) {
      if (other instanceof Thing) other.meet(this);
      else if (isA(other, 'thorns')) this.hurt({ x: this.centerX + this.facing, y: other.y });
    }
  }

  #land(): void {
    if (this.velocity.y < 0) return;
    if (this.velocity.y > JUMP_SPEED / 2) this.#raiseDust();
    this.velocity.y = 0;
    this.isGrounded = true;
    this.isClimbing = false;
  }

  #raiseDust(): void {
    this.world.effects.burst('dust', 5, { x: this.centerX, y: this.y + this.height });
  }

  #animate(): void {
    const sprite = this.sprite;
    const { x, y } = this.velocity;
    sprite.flipX = this.facing < 0;
    sprite.speed = this.isClimbing && y === 0 ? 0 : 1;
    if (this.isClimbing) sprite.play('climb');
    else if (!this.isGrounded) sprite.play(y < 0 ? 'jump' : 'fall');
    else sprite.play(Math.abs(x) > RUN_SPEED / 5 ? 'run' : 'idle');
  }
}
