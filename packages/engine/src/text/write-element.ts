// Each of these writes only what differs, so that an idle menu leaves the DOM alone.

/** Sets an attribute, or with null removes it. */
export function writeAttribute(
  element: Element,
  name: string,
  value: string | number | boolean | null,
): void {
  const text = value === null ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** Sets the role, and the name by which a screen reader calls the element. */
export function writeRole(element: Element, role: string | null, name: string): void {
  writeAttribute(element, 'role', role);
  writeAttribute(element, 'aria-label', name || null);
}

export function writeText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
