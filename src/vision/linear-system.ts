/** Solves `matrix · x = values` for a positive-definite matrix stored row by row. Overwrites both. */
export function solve(matrix: Float64Array, values: Float64Array): Float64Array {
  const size = values.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = matrix[row * size + pivot]! / matrix[pivot * size + pivot]!;
      for (let i = pivot; i < size; i++) matrix[row * size + i]! -= factor * matrix[pivot * size + i]!;
      values[row]! -= factor * values[pivot]!;
    }
  }
  return values.map((value, row) => value / matrix[row * size + row]!);
}
