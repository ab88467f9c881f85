import type { ReactNode } from 'react';
import * as css from './Actions.css';

/** Buttons of equal rank, which fill each line that they take. Anything else has a line to itself. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={css.actions}>{children}</div>;
}
