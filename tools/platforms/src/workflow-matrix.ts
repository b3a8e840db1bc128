/** Prints the legs as the matrix of a GitHub Actions job. */
import { legs, runners } from "./legs.ts";

const include = Object.entries(legs).map(([leg, { host, needs }]) => ({ leg, runner: runners[host], apt: needs?.apt }));
console.log(JSON.stringify({ include }));
