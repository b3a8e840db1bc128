declare module "*/loops.ts?float32" {
  export const loops: unknown;
}

declare module "*/math-loops.ts?float32" {
  export const angleLoops: unknown;
  export const expLoops: unknown;
  export const logLoops: unknown;
  export const sqrtLoops: unknown;
}
