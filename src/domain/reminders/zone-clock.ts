import { DAY_MS } from '../calendar';
import type { CalendarDate } from '../calendar';

// Making a format costs far more than using one.
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  const key = timeZone.toLowerCase();
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formats.set(key, format);
  return format;
}

function offsetAt(at: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(formatFor(zone).format(at)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** What a calendar and a clock in that zone show. The time is `HH:MM`. */
export function wallClock(at: number, zone: string): { date: CalendarDate; time: string } {
  const shown = new Date(at + offsetAt(at, zone)).toISOString();
  return { date: shown.slice(0, 10), time: shown.slice(11, 16) };
}

/**
 * When clocks in that zone show `time` on `date`. Of a repeated time it is the first. A skipped time moves on by
 * the length of the gap, or back where that would leave the day.
 */
export function instantOf(date: CalendarDate, time: string, zone: string): number {
  const shown = Date.parse(`${date}T${time}Z`);
  const byOldOffset = shown - offsetAt(shown - DAY_MS, zone);
  const byNewOffset = shown - offsetAt(shown + DAY_MS, zone);
  if (byOldOffset === byNewOffset) return byOldOffset;
  const exact = [byOldOffset, byNewOffset].find((at) => at + offsetAt(at, zone) === shown);
  return exact ?? (wallClock(byOldOffset, zone).date === date ? byOldOffset : byNewOffset);
}
