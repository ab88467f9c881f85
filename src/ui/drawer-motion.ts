/** Heights are in vh. */
export const DRAWER = {
  lowest: 20,
  highest: 90,
  usual: 70,
  snaps: [25, 45, 65, 85],
  closeOffsetPx: 100,
  closePxPerSecond: 500,
} as const;

export function clampHeight(height: number): number {
  return Math.min(DRAWER.highest, Math.max(DRAWER.lowest, height));
}

/** Where a released drawer comes to rest, or null if it closes. Offset and velocity count downwards. */
export function restingHeight(height: number, offsetPx: number, pxPerSecond: number): number | null {
  if (offsetPx > DRAWER.closeOffsetPx || pxPerSecond > DRAWER.closePxPerSecond) return null;
  return DRAWER.snaps.reduce((best, snap) =>
    Math.abs(snap - height) < Math.abs(best - height) ? snap : best,
  );
}
