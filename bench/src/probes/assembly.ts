/** Finds the depth loops in a compiler's AArch64 assembly. */

export interface DepthLoop {
  routine: string;
  instructions: string[];
  multiplyAdds: number;
  /** Whether it touches the stack. */
  spills: boolean;
}

const COMMENT = /\s*(\/\/|;).*/;
const LABEL = /^(\.?L\w+):/;
const ROUTINE = /^_?([a-z][\w.]*):/;
const BRANCH = /^(b\.?[a-z]{2}|b|cbn?z|tbn?z)\s.*?(\.?L\w+)$/;

/** The innermost loops that multiply and add, in the routines whose names match. */
export function depthLoops(assembly: string, routines: RegExp): DepthLoop[] {
  const loops: DepthLoop[] = [];
  let routine = "";
  /** Instructions since the last loop ended, and where among them each label is. */
  let [run, labels] = [[] as string[], new Map<string, number>()];
  for (const line of assembly.split("\n").map((each) => each.replace(COMMENT, "").trim())) {
    const [label, name] = [LABEL.exec(line)?.[1], ROUTINE.exec(line)?.[1]];
    if (label) labels.set(label, run.length);
    else if (name) routine = name;
    else if (/^[a-z]/.test(line)) run.push(line);
    const start = labels.get(BRANCH.exec(line)?.[2] ?? "");
    if (start !== undefined) {
      const instructions = run.slice(start);
      const multiplyAdds = instructions.filter((each) => /^fml[as]\b/.test(each)).length;
      const spills = instructions.some((each) => each.includes("[sp"));
      if (multiplyAdds > 0 && routines.test(routine)) loops.push({ routine, instructions, multiplyAdds, spills });
    }
    // A branch back across an unconditional one closes no loop of its own: the compiler only placed a block early.
    if (start !== undefined || name || /^(b\s|ret)/.test(line)) [run, labels] = [[], new Map()];
  }
  return loops;
}
