/** Calls of `einsum` and `gram`, recorded like the products in `calls.ts`. */
import type { BackendName, KernelSet } from "@gemmsmith/generator/generated/manifest";
import type { Engine, Matrix } from "../../../runtime/src/index.ts";
import { type Call, recordRuns, tight } from "./calls.ts";
import { type Random, seeded } from "./random.ts";

function shuffled<T>({ between }: Random, list: T[]): T[] {
  const rest = [...list];
  return list.map(() => rest.splice(between(0, rest.length - 1), 1)[0]);
}

/** Its axes lie in any order. `oddity` is the chance of each other departure from a dense tensor. */
function anyTensor(random: Random, set: KernelSet, shape: number[], oddity: number): Matrix {
  const odd = (): boolean => random.chance(oddity);
  const strides: number[] = [];
  let step = odd() ? 2 : 1;
  for (const axis of shuffled(random, [...shape.keys()])) {
    strides[axis] = odd() ? -step : step;
    step = step * shape[axis] + Number(odd());
  }
  return { ...tight(set, shape, strides, set.parts === 2 && odd()), conj: set.parts === 2 && odd() };
}

function anyContraction(random: Random, set: KernelSet): (engine: Engine) => void {
  const { between, pick } = random;
  const oddity = pick(0, 0, 0.3);
  const lengths: Record<string, number> = { z: pick(1, 1, 2) };
  // In each group, one axis is near the width of a vector and the other is short.
  for (const [long, short] of ["ab", "cd", "kl"])
    [lengths[long], lengths[short]] = [pick(between(1, 5), between(1, 2 * set.lanes + 3)), between(1, 5)];
  const tensor = (term: string): Matrix => {
    const shape = [...term].map((label) => lengths[label]);
    return anyTensor(random, set, shape, oddity);
  };
  const beta = pick(0, 0.5);
  const einsum = (spec: string) => (engine: Engine) => {
    const tensors = spec.split(/,|->/).map(tensor);
    engine.einsum(spec, ...tensors.slice(0, -1), { out: tensors.at(-1), beta });
  };
  const gate = ({ einsum }: Engine): void => {
    const state = tensor("abcdk");
    einsum("BDbd,abcdk->aBcDk", tensor("bdbd"), state, { out: state });
  };
  const gram = ({ gram }: Engine): unknown => gram(tensor("zka"), { out: tensor("zaa"), beta });
  const product = einsum("zabkl,zklcd->zabcd");
  return pick(product, product, einsum("abcdk->abcdk"), einsum("abc,bc->abc"), einsum("abbk,ka->b"), gate, gram);
}

export function randomContractions(name: BackendName, set: KernelSet, count: number): Call[] {
  const random = seeded(set.index);
  return Array.from({ length: count }, () =>
    recordRuns(name, random.pick(1, 3), { smallBlocks: random.chance(0.5) }, anyContraction(random, set)),
  ).flat();
}
