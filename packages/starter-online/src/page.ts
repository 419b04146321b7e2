/** The element of `index.html` with that id. */
export function element<Kind extends HTMLElement = HTMLInputElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Names and chat come from strangers, so they are only ever set as text. */
export function listItem(text: string, color = ''): HTMLLIElement {
  const item = document.createElement('li');
  item.textContent = text;
  item.style.color = color;
  return item;
}

/** The page's address with no room in it, which opens the lobby. */
export function lobbyLink(): string {
  const url = new URL(location.href);
  url.searchParams.delete('room');
  return url.href;
}
