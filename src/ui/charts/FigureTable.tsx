import type { ReactNode } from 'react';
import * as css from './charts.css';

interface FigureTableProps {
  label: string;
  headings: readonly string[];
  /** The first cell of a row names it. */
  rows: readonly (readonly string[])[];
}

/** The figures behind a chart. */
export function FigureTable({ label, headings, rows }: FigureTableProps): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={css.scroller}>
      <table aria-label={label} className={css.table}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col" className={css.tableCell}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row" className={css.tableCell}>
                {name}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className={css.tableCell}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
