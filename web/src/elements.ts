/** The element of index.html that a selector names. Throws unless it is there and of the kind. */
export function find<T extends Element>(
  selector: string,
  kind: new () => T,
  within: ParentNode = document,
): T {
  const element = within.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new Error(`The page has no ${selector}`);
  }
  return element;
}

/** Shows a text in an element, or hides the element if there is none. */
export function showText(element: HTMLElement, text: string | undefined): void {
  element.hidden = text === undefined;
  if (text !== undefined && element.textContent !== text) {
    element.textContent = text;
  }
}
