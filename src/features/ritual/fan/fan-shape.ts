/** Lengths are shares of the fan's width. */
export const FAN = {
  height: 0.62,
  cardWidth: 0.22,
  /** From the top of the fan down to the point that the cards turn about. */
  pivot: 0.59,
  /** From that point to a card's far edge. */
  reach: 0.5,
  /** To either side, in degrees. */
  sweep: 48,
} as const;

export function angleOf(index: number, count: number): number {
  return count > 1 ? FAN.sweep * ((2 * index) / (count - 1) - 1) : 0;
}

/** The card that points at a spot, given from the fan's top left corner. */
export function indexAt(x: number, y: number, count: number): number {
  const angle = (Math.atan2(x - 0.5, Math.max(FAN.pivot - y, 0.1)) * 180) / Math.PI;
  const share = Math.min(1, Math.max(0, (angle / FAN.sweep + 1) / 2));
  return Math.round(share * (count - 1));
}
