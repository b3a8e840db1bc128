import { element } from "./element.ts";

/** Enough of C and WAT for generated code, which has no block comments. */
const TOKENS = {
  comment: /(?:\/\/|;;).*/,
  vector: /\b(?:_mm\w+|v\w+q_\w+|(?:v128|[fi]\d+x\d+)\.\w+)/,
  loop: /\b(?:while|loop)\b/,
  keyword: /#\w+|(?<![.\w])(?:typedef|const|void|bool|int64_t|real|vec|mask|if|else|module|func|param|then|br_if)\b/,
  plumbing: /\blocal\.[gs]et\b/,
  number: /\b\d+\b/,
};
const kinds = Object.keys(TOKENS);
const ANY = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join("|"),
);

/** `split` gives the text between tokens, then a slot for each kind of token, and so on. */
export function highlight(source: string): (HTMLElement | string)[] {
  return source.split(ANY).flatMap((text, index) => {
    const kind = kinds[(index % (kinds.length + 1)) - 1];
    return text ? [kind ? element("span", kind, text) : text] : [];
  });
}
