/** A new element. Strings among its children stay text. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

export const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
export const show = (id: string, ...children: (Node | string)[]): void => byId(id).replaceChildren(...children);
