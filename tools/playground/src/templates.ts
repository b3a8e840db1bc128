/// <reference types="vite/client" />
/** Stands in for the generator's `#templates`, which reads files. */
const sources = import.meta.glob<string>("../../../packages/generator/templates/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const readTemplate = (name: string): string => sources[`../../../packages/generator/templates/${name}.hbs`];
