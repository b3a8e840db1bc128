/**
 * A micropanel is one tile of rows of an operand, packed in the order in which a kernel reads it. With one round, each
 * depth step holds its real parts followed by its imaginary parts. With one round per plane, the planes are stored
 * consecutively. The packers, kernels, addon and planner all use this layout.
 */
export type Side = "a" | "b";

/** The fields of the layout. A micropanel occupies `ceil(depth/group)*scalarCount + padding` scalars. */
export const micropanelFields = {
  width: "Rows, the last of which may be padding that never reaches C.",
  group: "Depth steps that are packed together: four of bytes, and otherwise one.",
  step: "The distance between groups, in scalars.",
  scalarCount: "The size of a group over all planes, in scalars.",
  padding: "Scalars reserved for a packer's writes past the end of the planes.",
} as const;

export type MicropanelLayout = Record<keyof typeof micropanelFields, number>;

/** `scalarCount` is the size of one group. */
export function createMicropanelLayout(
  width: number,
  group: number,
  scalarCount: number,
  rounds: number,
  lanes: number,
): MicropanelLayout {
  return { width, group, step: scalarCount / rounds, scalarCount, padding: 2 * lanes * rounds };
}
