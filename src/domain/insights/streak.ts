import { addDays } from '../calendar';
import type { CalendarDate } from '../calendar';

const DAYS_AT_ONCE = 32;

/** Days in a row with a reading. A today without one ends nothing; a tomorrow with one was lived further east. */
export async function countStreak(
  today: CalendarDate,
  hasReading: (date: CalendarDate) => Promise<boolean>,
): Promise<number> {
  let streak = 0;
  for (let newest = 1; ; newest -= DAYS_AT_ONCE) {
    const offsets = Array.from({ length: DAYS_AT_ONCE }, (_, back) => newest - back);
    const found = await Promise.all(offsets.map((offset) => hasReading(addDays(today, offset))));
    for (const [index, offset] of offsets.entries()) {
      if (found[index]) streak++;
      else if (offset < 0) return streak;
    }
  }
}
