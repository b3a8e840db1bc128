// Top-10 search over a table of embeddings that is kept in float16: half the memory, and half the bytes to read.
import { argmax, copy, fromFunction, matmul, set } from "gemmsmith";

const [ROWS, WIDTH, BEST] = [20_000, 96, 10];

// Stand-ins for a model's embeddings: points on a curve in 96 dimensions, so that near rows are similar.
const frequencies = Array.from({ length: WIDTH / 2 }, (_, index) => 0.2 * 0.87 ** index);
const coordinate = (position, axis) =>
  (axis % 2 ? Math.sin : Math.cos)(frequencies[axis >> 1] * position) / Math.sqrt(WIDTH / 2);
const embed = (position) => fromFunction([WIDTH], (axis) => coordinate(position, axis), "float32");

const table = copy(fromFunction([ROWS, WIDTH], coordinate, "float32"), { dtype: "float16" });

/** The best rows for a query, the best first. Rows have unit length, so a dot product is a cosine. */
function search(query) {
  // A float32 query gives float32 scores. The table is widened in registers, and never copied.
  const scores = matmul(table, query);
  return Array.from({ length: BEST }, () => {
    const row = argmax(scores);
    set(scores, -Infinity, row);
    return row;
  });
}

console.log(`nearest to 12345.3: ${search(embed(12345.3)).join(" ")}`);
console.log(`table: ${table.data.byteLength} bytes`);
