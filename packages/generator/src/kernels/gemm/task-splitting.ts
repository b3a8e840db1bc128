/**
 * Derives the job for a range of another job's tasks. The tasks form a grid: rows vary fastest, then columns, then the
 * batch. The addon and the wasm scheduler both run this function, so they split a job identically.
 */
import { driverNames, type OperandName, slots } from "../../abi/job.ts";
import { declareConst, declareVariable, defineFunction, emitIf } from "../../ir/builder.ts";
import type { IrFunction } from "../../ir/nodes.ts";
import { storeScalar, toReal } from "../../ir/real.ts";
import { type Int, int, select } from "../../ir/values.ts";
import { readFields, readOperandFields } from "./job.ts";

const divideRoundingUp = (x: Int, y: Int): Int => x.plus(y).minus(1).divFloor(y);

/** Returns the size of the fewest equal blocks, of at most `maxTiles` tiles, that cover `length`. */
function getEvenBlockTiles(length: Int, tile: Int, maxTiles: Int): Int {
  const tiles = declareConst("tiles", divideRoundingUp(length, tile));
  return divideRoundingUp(tiles, declareConst("blockCount", divideRoundingUp(tiles, maxTiles)));
}

const SUMMARY =
  "Narrows `part`, a copy of `job`, to the largest box of at most `count` tasks from `first` on. Returns its task count.";

/** The target's precision must be 8, since `part` points to a descriptor. The widths are those of the micropanels. */
export const defineTaskSelector = (): IrFunction =>
  defineFunction(
    "selectTasks",
    SUMMARY,
    { job: "job", part: "ptr", mr: "int", nr: "int", widthA: "int", widthB: "int", first: "int", count: "int" },
    ({ job, part, mr, nr, widthA, widthB, first, count }) => {
      const fields = readFields(job);
      const writeField = (path: string, value: Int): void =>
        storeScalar(part.offset(slots.filter((field) => field.path === path)[0].slot), toReal(value));

      const boxTasks = declareVariable("boxTasks", int(1));
      const selectRange = (name: "m" | "n" | "batchSize", taskLength: Int): [start: Int, length: Int] => {
        const step = declareConst("step", taskLength);
        const taskCount = declareConst("taskCount", divideRoundingUp(fields[name], step));
        const index = declareConst("index", first.minus(first.divFloor(taskCount).times(taskCount)));
        const extent = declareConst("extent", count.min(taskCount.minus(index)));
        first.set(first.divFloor(taskCount));
        // The box extends along the next axis only if it spans this one.
        count.set(select(extent.equals(taskCount), count.divFloor(taskCount), int(1)));
        boxTasks.set(boxTasks.times(extent));
        const start = declareConst("start", index.times(step));
        const length = declareConst("length", extent.times(step).min(fields[name].minus(start)));
        writeField(name, length);
        return [start, length];
      };
      const [row, rowCount] = selectRange("m", fields.taskRowTiles.times(mr));
      const [col, colCount] = selectRange("n", fields.taskColTiles.times(nr));
      const [batchIndex] = selectRange("batchSize", fields.taskBatchSize);

      const advanceOutput = (name: OperandName): void => {
        const { offset, batchStride, rowStride, columnStride } = readOperandFields(job, name);
        const distance = batchStride.times(batchIndex).plus(rowStride.times(row)).plus(columnStride.times(col));
        writeField(`${name}.offset`, offset.plus(distance));
      };
      const advanceInput = (name: OperandName, firstRow: Int, width: Int): void => {
        const { offset, batchStride, rowStride, packed, micropanelStride } = readOperandFields(job, name);
        const origin = declareConst("origin", offset.plus(batchStride.times(batchIndex)));
        emitIf(
          packed.notEquals(0),
          () => writeField(`${name}.offset`, origin.plus(micropanelStride.times(firstRow.divFloor(width)))),
          () => writeField(`${name}.offset`, origin.plus(rowStride.times(firstRow))),
        );
      };
      const advancePacking = (source: OperandName, firstRow: Int, width: Int): void => {
        advanceInput(source, firstRow, width);
        advanceInput("c", firstRow, width);
      };
      const advanceProduct = (): void => {
        // The addon has not checked the extent of an operand that the job does not read, so its offset could overflow.
        emitIf(fields.k.notEquals(0), () => {
          advanceInput("a", row, mr);
          advanceInput("b", col, nr);
        });
        emitIf(fields.biasMode.notEquals(0), () => advanceOutput("bias"));
        advanceOutput("c");
        writeField("diagonal", fields.diagonal.plus(row).minus(col));
      };

      emitIf(fields.driver.equals(driverNames.indexOf("blocked")), () => {
        writeField("rowTiles", getEvenBlockTiles(rowCount, mr, fields.rowTiles));
        writeField("colTiles", getEvenBlockTiles(colCount, nr, fields.colTiles));
      });
      emitIf(
        fields.driver.equals(driverNames.indexOf("pack")),
        () =>
          emitIf(
            fields.packA.notEquals(0),
            () => advancePacking("a", row, widthA),
            () => advancePacking("b", col, widthB),
          ),
        advanceProduct,
      );
      return boxTasks;
    },
  );
