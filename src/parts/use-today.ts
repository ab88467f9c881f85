import { useEffect, useState } from 'react';
import { localDate } from '#domain/calendar';
import type { CalendarDate } from '#domain/calendar';
import { openEditors } from './writing/open-editors';

function untilMidnight(): number {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** Today's date. It turns at midnight and when the app is resumed, but waits for an open editor to close. */
export function useToday(): CalendarDate {
  const [today, setToday] = useState(() => localDate());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function check(): void {
      if (openEditors.get() === 0) setToday(localDate());
      clearTimeout(timer);
      timer = setTimeout(check, untilMidnight());
    }
    check();
    document.addEventListener('visibilitychange', check);
    const unsubscribe = openEditors.subscribe(check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', check);
      unsubscribe();
    };
  }, []);
  return today;
}
