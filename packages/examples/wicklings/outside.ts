import type { Room } from 'waggle-engine';

/** A game server's rooms, as `waggle-online` opens them. */
export interface Rooms {
  create(): Promise<Room & { code: string }>;
  find(code: string): Promise<Room & { code: string }>;
}

/** What a link can hold: a dungeon, and the room in which it is being played. */
export interface Address {
  seed?: string | undefined;
  room?: string | undefined;
}

/** What the game asks of the page around it. A test gives only the date. */
export interface Outside {
  /** The seed of the daily dungeon. */
  today: string;
  /** What the page was opened with. */
  address?: Address;
  rooms?: Rooms | undefined;
  page?: {
    linkTo(address: Address): string;
    /** Puts it in the address bar, so that a reload comes back to it. */
    remember(address: Address): void;
    /** Resolves to true if it has put the link on the clipboard. */
    share(link: string): Promise<boolean>;
    openSideBySide(seed: string): void;
  };
}
