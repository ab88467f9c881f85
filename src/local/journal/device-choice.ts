import { useState } from 'react';
import { journal } from './current';
import { useLive } from './use-live';

/** How a screen was last set on this device. Undefined while it is looked up. */
export function useDeviceChoice<T>(name: string, usual: T): [T | undefined, (choice: T) => void] {
  const stored = useLive(`choice ${name}`, (db) => db.recall(`choice:${name}`, usual));
  const [chosen, setChosen] = useState<T>();
  function choose(choice: T): void {
    setChosen(choice);
    // The choice holds on this screen even if the device cannot keep it.
    journal().remember(`choice:${name}`, choice).catch(console.warn);
  }
  return [chosen ?? stored, choose];
}
