import { openPage } from './page.js';

// With no server. packages/online/wicklings opens the same page, and gives it rooms.
await openPage();
