/** The Hungarian method: the column for each row that makes the total cost least. Rows must not outnumber columns. */
export function assign(costs: readonly (readonly number[])[]): number[] {
  const columns = costs[0]?.length ?? 0;
  const rowPrice = new Float64Array(costs.length);
  const columnPrice = new Float64Array(columns + 1);
  // The extra last column holds the row that is being seated.
  const rowOf = new Int32Array(columns + 1).fill(-1);
  for (let row = 0; row < costs.length; row++) {
    const slack = new Float64Array(columns).fill(Infinity);
    const cameFrom = new Int32Array(columns);
    const visited = new Uint8Array(columns + 1);
    let column = columns;
    rowOf[column] = row;
    while (rowOf[column] !== -1) {
      visited[column] = 1;
      const seated = rowOf[column]!;
      let next = -1;
      for (let other = 0; other < columns; other++) {
        if (visited[other]) continue;
        const cost = costs[seated]![other]! - rowPrice[seated]! - columnPrice[other]!;
        if (cost < slack[other]!) {
          slack[other] = cost;
          cameFrom[other] = column;
        }
        if (next === -1 || slack[other]! < slack[next]!) next = other;
      }
      const step = slack[next]!;
      for (let other = 0; other <= columns; other++) {
        if (visited[other]) {
          rowPrice[rowOf[other]!]! += step;
          columnPrice[other]! -= step;
        } else slack[other]! -= step;
      }
      column = next;
    }
    for (; column !== columns; column = cameFrom[column]!) rowOf[column] = rowOf[cameFrom[column]!]!;
  }
  return costs.map((_, row) => rowOf.indexOf(row));
}
