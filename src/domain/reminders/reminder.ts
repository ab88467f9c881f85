import type { Profile } from '../journal/profile';
import { isInHistory } from '../readings/reading';
import type { Reading } from '../readings/reading';

export const REMINDER_KINDS = ['daily', 'evening'] as const;
export type ReminderKind = (typeof REMINDER_KINDS)[number];

export function chosenTime(profile: Profile, kind: ReminderKind): string | null {
  return kind === 'daily' ? profile.reminder_time : profile.evening_reminder_time;
}

export function zoneOf(profile: Profile): string {
  return profile.time_zone ?? 'UTC';
}

/** Whether the day's daily readings leave anything to remind of. */
export function isNeeded(kind: ReminderKind, dailies: Reading[]): boolean {
  if (kind === 'daily') return !dailies.some(isInHistory);
  return dailies.every(({ user_interpretation }) => user_interpretation.text.trim() === '');
}
