/** How deeply a JSON value nests. It stops one past `limit`, so a hostile depth cannot overflow the stack. */
export function jsonNesting(value: unknown, limit: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (limit <= 0) return 1;
  return (
    1 + Object.values(value).reduce<number>((most, item) => Math.max(most, jsonNesting(item, limit - 1)), 0)
  );
}
