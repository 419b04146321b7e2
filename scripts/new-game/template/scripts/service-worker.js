// Keeps one whole build in the browser, and answers from it. A newer build is fetched beside it and
// takes over when the game's last tab has closed, so a running game never gets another's files.
/* global self */
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';

// Music that streams is asked for in parts.
addPlugins([new RangeRequestsPlugin()]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
// The tab of the first visit gets its later files from here too.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
