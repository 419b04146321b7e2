import { openPage } from './page.js';

// With no server. packages/wicklings-online opens the same page, and gives it rooms.
await openPage();
