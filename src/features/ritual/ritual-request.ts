/** What the address and the navigation state ask of the ritual. */
export interface RitualRequest {
  /** `chosen` is the spread that the user chose last. */
  type: 'daily' | 'three-card' | 'chosen';
  stage: 'intention' | 'selection';
  intention: string;
}

const SELECTION_STEPS = ['cards', 'selection'];

export function readRequest(
  pathStep: string | undefined,
  query: URLSearchParams,
  state: unknown,
): RitualRequest {
  const carried: { intention?: unknown; isFirstReading?: unknown } = Object(state);
  const first = carried.isFirstReading === true;
  const asked = query.get('type');
  const type = asked === 'daily' || asked === 'three-card' ? asked : first ? 'three-card' : 'chosen';

  const step = pathStep ?? query.get('step') ?? '';
  const skips = first || ['', 'true', '1'].includes(query.get('skipIntention') ?? 'false');
  const selecting = SELECTION_STEPS.includes(step) || (skips && pathStep !== 'intention');

  const intention = typeof carried.intention === 'string' ? carried.intention : query.get('intention');
  return { type, stage: selecting ? 'selection' : 'intention', intention: intention ?? '' };
}

/** The intention travels in navigation state: an address ends up in histories and server logs. */
export function selectionPath(type: RitualRequest['type']): string {
  return `/mystical-selection/cards${type === 'chosen' ? '' : `?type=${type}`}`;
}
