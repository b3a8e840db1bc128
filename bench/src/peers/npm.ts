/** Loads the npm packages that are raced. */
import { createRequire } from "node:module";
import { PEERS, type PeerName } from "./install.ts";

// biome-ignore lint/suspicious/noExplicitAny: these packages are installed on demand, so their types are not at hand
export type Untyped = any;

export const requireFor = (peer: PeerName): NodeJS.Require => createRequire(PEERS[peer].file);
