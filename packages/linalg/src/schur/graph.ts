/** A matrix as a directed graph whose weights are the logarithms of its entries, and longest paths in that graph. */
import { getExponent, ldexp, log } from "../core/elementary.ts";
import type { WorkMatrix } from "../core/matrix.ts";

/** Weights are integers, so that their sums are exact. This is the weight of a factor of 2. */
export const WEIGHT_PER_BIT = 1024;

/** Edge k is the off-diagonal entry in row `targets[k]` and column `sources[k]`. */
export interface Graph {
  sources: number[];
  targets: number[];
  weights: number[];
}

/** max(|re|, |im|), which cannot overflow. */
export const getMagnitude = (a: WorkMatrix, i: number, j: number): number =>
  Math.max(Math.abs(a.get(i, j)), Math.abs(a.getImag(i, j)));

/** Multiplying `magnitude` by 2 adds exactly `WEIGHT_PER_BIT`. */
export function computeWeight(magnitude: number): number {
  if (magnitude === 0) return -Infinity;
  const exponent = getExponent(magnitude);
  const fraction = log(ldexp(magnitude, -exponent)) / Math.LN2;
  return WEIGHT_PER_BIT * exponent + Math.round(WEIGHT_PER_BIT * fraction);
}

/** The graph of the principal submatrix of `a` at `indices`. */
export function buildGraph(a: WorkMatrix, indices: number[]): Graph {
  const graph: Graph = { sources: [], targets: [], weights: [] };
  for (let j = 0; j < indices.length; j++) {
    for (let i = 0; i < indices.length; i++) {
      const magnitude = getMagnitude(a, indices[i], indices[j]);
      if (i === j || magnitude === 0) continue;
      graph.sources.push(j);
      graph.targets.push(i);
      graph.weights.push(computeWeight(magnitude));
    }
  }
  return graph;
}

/** The maximum mean weight of the cycles among `parentEdges`, or -Infinity if there is none. */
function findParentCycleMean({ sources, weights }: Graph, parentEdges: number[]): number {
  const visitedFrom = parentEdges.map(() => -1);
  let maxMean = -Infinity;
  for (let start = 0; start < parentEdges.length; start++) {
    let vertex = start;
    for (; visitedFrom[vertex] < 0 && parentEdges[vertex] >= 0; vertex = sources[parentEdges[vertex]])
      visitedFrom[vertex] = start;
    if (visitedFrom[vertex] !== start) continue;
    let [sum, length] = [0, 0];
    for (let member = vertex; length === 0 || member !== vertex; member = sources[parentEdges[member]]) {
      sum += weights[parentEdges[member]];
      length++;
    }
    maxMean = Math.max(maxMean, sum / length);
  }
  return maxMean;
}

/**
 * Bellman-Ford longest paths from the `initial` distances, with `bound` subtracted from each weight. The returned
 * `bound` is the least integer, from `minBound` up, for which no cycle has a positive length.
 */
export function findLongestPaths(
  graph: Graph,
  initial: number[],
  minBound: number,
): { distances: number[]; bound: number } {
  const { sources, targets, weights } = graph;
  let bound = minBound;
  let distances = initial.slice();
  const parentEdges = initial.map(() => -1);
  for (let isForward = true; ; isForward = !isForward) {
    let hasChanged = false;
    for (let step = 0; step < weights.length; step++) {
      const edge = isForward ? step : weights.length - 1 - step;
      const distance = distances[sources[edge]] + weights[edge] - bound;
      if (distance <= distances[targets[edge]]) continue;
      distances[targets[edge]] = distance;
      parentEdges[targets[edge]] = edge;
      hasChanged = true;
    }
    if (!hasChanged) return { distances, bound };
    const cycleMean = findParentCycleMean(graph, parentEdges);
    if (cycleMean <= bound) continue;
    bound = Math.ceil(cycleMean);
    distances = initial.slice();
    parentEdges.fill(-1);
  }
}
