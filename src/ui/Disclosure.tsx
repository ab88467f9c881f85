import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import * as css from './Disclosure.css';

/** Depth that appears when it is asked for. */
export function Disclosure({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className={css.summary}>
        <ChevronRight size={18} className={css.arrow} />
        {summary}
      </summary>
      {children}
    </details>
  );
}
