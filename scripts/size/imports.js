// What `npm run size` measures. To publish a new import, add a row. A `limit` is in gzipped bytes,
// and one byte more fails.

/** What every game ships. */
export const CORE = {
  imports: 'Engine, Sprite, loadImage',
  limit: 19_000,
  folders: /^(core\/(?!tasks)|files\/assets)/,
};

/** Each is measured alone, and may hold only the core's folders. */
export const WITHOUT_ENGINE = [{ imports: 'contain, hitTestRectangle', limit: 400 }];

/** Each is measured by what it adds to the core. With `isCore` it may add no opt-in module. */
export const ADDITIONS = [
  { name: 'Text', imports: 'Text' },
  { name: 'Shapes', imports: 'RectangleShape, CircleShape' },
  {
    name: 'Loading many files',
    imports: 'loadAssets, optionalAsset, loadAtlas, loadFont',
    isCore: true,
  },
  { name: 'Animation', imports: 'AnimatedSprite, loadAseprite' },
  { name: 'Scenes', imports: 'ScenesPlugin' },
  { name: 'Tweens', imports: 'tween' },
  { name: 'Tweens along curves', imports: 'tween, along, shortestTurn' },
  { name: 'Timers', imports: 'after, every' },
  { name: 'Hit stop', imports: 'hitStop' },
  { name: 'Particles', imports: 'ParticleEmitter' },
  { name: 'Tints', imports: 'createTint, flash' },
  { name: 'Backgrounds', imports: 'Background' },
  { name: 'Bitmap fonts', imports: 'BitmapText, loadBitmapFont' },
  { name: 'Rich text', imports: 'RichText, rich, typewrite' },
  { name: 'Scenery', imports: 'Scenery' },
  { name: 'Zooming at a point', imports: 'zoomAt' },
  { name: 'What a plugin may need', imports: 'askOutside, toView, fromView' },
  { name: 'Viewports', imports: 'Viewport' },
  { name: 'Composites', imports: 'Composite' },
  { name: 'Snapshots', imports: 'snapshot' },
  { name: 'Lights', imports: 'Lighting, Light' },
  { name: 'WebGL', imports: 'webgl', limit: 14_000 },
  { name: 'WebGL with bloom on the world', imports: 'webgl, bloom, addWorldEffects' },
  { name: 'Actions', imports: 'Actions' },
  { name: 'Gamepads', imports: 'GamepadPlugin' },
  { name: 'Touch buttons', imports: 'TouchButton' },
  { name: 'A second or floating stick', imports: 'TouchStick' },
  { name: 'Gestures', imports: 'GesturePlugin' },
  { name: 'Labels for keys', imports: 'keyLabel' },
  { name: 'Fullscreen', imports: 'setFullscreen, onFullscreenChange' },
  { name: 'Audio', imports: 'AudioPlugin, loadSound' },
  { name: 'Audio with streams', imports: 'AudioPlugin, loadSound, streamSound' },
  { name: 'Saves', imports: 'SaveSlot' },
  { name: 'Collision', imports: 'CollisionWorld' },
  {
    name: 'Collision with shapes',
    imports: 'CollisionWorld, circle, polygon, polyline, roundedBox',
  },
  { name: 'Walking on slopes', imports: 'CollisionWorld, polygon, walker, groundNormal' },
  { name: 'Crowds', imports: 'CollisionWorld, circle, separate' },
  { name: 'An outline alone', imports: 'circle' },
  { name: 'Drawing polygons', imports: 'PolygonShape' },
  { name: 'Paths', imports: 'findPath' },
  { name: 'Flow fields', imports: 'flowField' },
  { name: 'Maps', imports: 'loadTilemap' },
  { name: 'Solid maps', imports: 'loadTilemap, CollisionWorld' },
  { name: 'Maps made in code', imports: 'createTilemap, loadTileset' },
  { name: 'Terrain', imports: 'loadTilemap, Terrain' },
  { name: 'LDtk', imports: 'loadLdtk' },
  { name: 'A menu of buttons', imports: 'UIPlugin, Button, Column' },
  {
    name: 'A settings dialog',
    imports: 'UIPlugin, Dialog, Slider, Toggle, Dropdown, TextInput, ScrollView',
  },
  { name: 'Recording and replaying', imports: 'record, replay' },
  { name: 'The playtester', imports: 'explore' },
  { name: 'Marking decoration', imports: 'asDecoration' },
  { name: 'The debug overlay', imports: 'enableDebug' },
];
