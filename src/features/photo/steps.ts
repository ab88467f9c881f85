export const STEPS = ['image', 'analysis', 'intention'] as const;

/** The address of a step. It names the photo, and carries the rest of the query along. */
export function stepPath(step: (typeof STEPS)[number], query: URLSearchParams, imageId?: string): string {
  const next = new URLSearchParams(query);
  next.delete('step');
  if (imageId) next.set('imageId', imageId);
  else next.delete('imageId');
  return [`/upload/${step}`, String(next)].filter(Boolean).join('?');
}
