/**
 * A match begins with two, and two more can come by its link.
 * @type {import('waggle-online/server').RoomOptions}
 */
export const ROOMS = { players: 2, seats: 4 };
