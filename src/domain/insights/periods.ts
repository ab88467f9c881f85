import { addDays, DAY_MS } from '../calendar';
import type { CalendarDate } from '../calendar';

export const PERIODS = [
  { value: 'month', label: '30 days', days: 30, steps: 6 },
  { value: 'season', label: '90 days', days: 90, steps: 9 },
  { value: 'year', label: 'Year', days: 365, steps: 12 },
  { value: 'all', label: 'All time', days: null, steps: 12 },
] as const;

export type Period = (typeof PERIODS)[number];

export function periodStart({ days }: Period, today: CalendarDate): CalendarDate | null {
  return days === null ? null : addDays(today, 1 - days);
}

/** The first day of each of the even steps that a chart shows. */
export function stepStarts(from: CalendarDate, today: CalendarDate, most: number): CalendarDate[] {
  const days = Math.max(1, (Date.parse(today) - Date.parse(from)) / DAY_MS + 1);
  const steps = Math.min(most, days);
  return Array.from({ length: steps }, (_, step) => addDays(from, Math.floor((step * days) / steps)));
}
