// Browsers pad an MP3 with different amounts of silence. Each file runs a little way into its second
// repeat, so these points hold exactly one period of the tune wherever its start has ended up.

export const TITLE_LOOP = { loopStart: 0.1, loopEnd: 0.1 + 15.84 };
export const DUNGEON_LOOP = { loopStart: 0.1, loopEnd: 0.1 + 28.8 };
