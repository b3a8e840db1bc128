/** `list.with(index, item)`, which some of the browser entry's hosts lack. */
export const withItem = <T>(list: readonly T[], index: number, batchIndex: T): T[] =>
  list.map((element, position) => (position === index ? batchIndex : element));
