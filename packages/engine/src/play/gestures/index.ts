export { GesturePlugin, type Gestures, type Swipe } from './gestures.js';
