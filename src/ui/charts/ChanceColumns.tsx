import type { ReactNode } from 'react';
import * as css from './charts.css';

const GAP = 0.14;

interface ChanceColumnsProps {
  label: string;
  /** Null where there was nothing to measure. */
  columns: readonly ({ seen: number; expected: number } | null)[];
  most: number;
  hue: css.Hue;
  /** What the two ends of the axis are called. */
  ends: readonly [string, string];
}

/** Columns over time, each crossed by a line where chance would put it. */
export function ChanceColumns({ label, columns, most, hue, ends }: ChanceColumnsProps): ReactNode {
  const across = (steps: number): string => `${(100 * steps) / columns.length}%`;
  const high = (value: number): string => `${(100 * value) / most}%`;
  return (
    <div role="img" aria-label={label} className={css.hue[hue]}>
      <svg className={css.plot} aria-hidden>
        {columns.map((column, index) => {
          const place = { x: across(index + GAP / 2), width: across(1 - GAP), rx: 3 };
          const chance = column && high(most - column.expected);
          return (
            <g key={index}>
              <rect {...place} height="100%" className={css.slot} />
              {column && (
                <rect
                  {...place}
                  y={high(most - column.seen)}
                  height={high(column.seen)}
                  className={css.column}
                />
              )}
              {chance && (
                <line
                  x1={place.x}
                  x2={across(index + 1 - GAP / 2)}
                  y1={chance}
                  y2={chance}
                  className={css.chanceLine}
                />
              )}
            </g>
          );
        })}
      </svg>
      <div className={css.axis}>
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </div>
    </div>
  );
}
