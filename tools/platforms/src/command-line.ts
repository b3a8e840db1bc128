/** The names given, or all of them when none is. An unknown one ends the process. */
export function chosen<Name extends string>(what: string, input: string[], known: Record<Name, unknown>): Name[] {
  const names = Object.keys(known);
  const unknown = input.find((name) => !names.includes(name));
  if (unknown === undefined) return (input.length > 0 ? [...new Set(input)] : names) as Name[];
  console.error(`Unknown ${what} "${unknown}": expected one of ${names.join(", ")}.`);
  process.exit(2);
}
