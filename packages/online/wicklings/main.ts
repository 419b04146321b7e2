// Wicklings, from the examples, on a page whose server has rooms.
import { openPage } from '../../examples/wicklings/page.js';
import { createRoom, findRoom } from '../src/index.js';

await openPage({ create: createRoom, find: findRoom });
dispatchEvent(new Event('examplestarted'));
