import { useEffect, useReducer } from 'react';

const MINUTE_MS = 60_000;

/** The time of this render. It renders again each minute, and when the app is resumed. */
export function useNow(): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, MINUTE_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);
  return Date.now();
}
