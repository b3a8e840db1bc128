import { DTYPES, randomFrom } from "./dense.ts";
import { FAMILIES } from "./families.ts";
import { checkRatios, RATIOS } from "./ratios.ts";

/** One random function, family, type and shape, from the seed alone. Returns the function's name and its worst ratio. */
export function checkSeed(seed, largest, engines) {
  const uniform = randomFrom(seed);
  const draw = () => Math.abs(uniform() + uniform() * 7) % 1;
  const pick = (list) => list[Math.floor(draw() * list.length)];
  const size = () => Math.ceil(largest ** Math.sqrt(draw())) - pick([0, 1]) || 1;
  const name = pick(Object.keys(RATIOS));
  const options = {
    seed,
    engine: pick(engines),
    ...((name === "qr" || name === "svd") && { full: pick([false, true]) }),
  };
  return [name, checkRatios(name, pick(FAMILIES), pick(DTYPES), [size(), size()], options)];
}
