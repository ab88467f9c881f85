import { addDays } from '../calendar';
import type { CalendarDate } from '../calendar';
import { instantOf, wallClock } from './zone-clock';

const MINUTE_MS = 60_000;

/** A reminder that is later than this keeps to waking hours. */
const ON_TIME_MS = 30 * MINUTE_MS;
const WAKING_HOURS = { from: '07:00', until: '21:00' };

export interface Timing {
  /** `HH:MM`, or null when this reminder is off. */
  time: string | null;
  zone: string;
  /** The last local day on which this device was sent this reminder. */
  lastDate: CalendarDate | null;
}

export interface Turn {
  /** The day to remind of now, if any. */
  date: CalendarDate | null;
  /** When to look again. */
  next: number | null;
}

function firstFrom(from: number, { time, zone, lastDate }: Timing): number | null {
  if (!time) return null;
  const today = wallClock(from, zone).date;
  // Crossing the date line eastwards repeats a day, which has had its reminder.
  for (let date = lastDate && lastDate >= today ? addDays(lastDate, 1) : today; ; date = addDays(date, 1)) {
    const at = instantOf(date, time, zone);
    if (at >= from) return at;
  }
}

/** When a reminder that was just set or changed is first due. The present minute counts; earlier ones do not. */
export function firstDue(now: number, timing: Timing): number | null {
  return firstFrom(now - (now % MINUTE_MS), timing);
}

/** What to do about a reminder whose time has come, be it a second or a week ago. */
export function takeTurn(now: number, timing: Timing): Turn {
  const { time, zone, lastDate } = timing;
  if (!time) return { date: null, next: null };
  const clock = wallClock(now, zone);
  const lateness = now - instantOf(clock.date, time, zone);
  const owed = lateness >= 0 && (lastDate === null || lastDate < clock.date);
  const late = lateness > ON_TIME_MS;

  if (!owed || (late && clock.time >= WAKING_HOURS.until))
    return { date: null, next: firstFrom(now + 1, timing) };
  if (late && clock.time < WAKING_HOURS.from) {
    return { date: null, next: instantOf(clock.date, WAKING_HOURS.from, zone) };
  }
  return { date: clock.date, next: firstFrom(now + 1, { ...timing, lastDate: clock.date }) };
}

export function secondsToMidnight(now: number, zone: string): number {
  const midnight = instantOf(addDays(wallClock(now, zone).date, 1), '00:00', zone);
  return Math.max(0, Math.floor((midnight - now) / 1000));
}
