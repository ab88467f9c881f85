import Papa from 'papaparse';
import { drawnName } from '../cards/deck';
import type { JournalReading } from '../import/journal';
import { guardCell, joinList, OWN_HEADER } from '../import/own-format';

/** Without it, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = '\ufeff';

function cellsOf({ date, spread, cards, intention, notes, tags, deck, read_for }: JournalReading): string[] {
  const names = joinList(cards.map(({ id, reversed }) => drawnName(id, reversed)));
  const positions = cards.some(({ label }) => label) ? joinList(cards.map(({ label }) => label ?? '')) : '';
  return [date, spread, names, positions, intention, notes, joinList(tags ?? []), deck, read_for].map(
    (text) => guardCell(text ?? ''),
  );
}

/** One row for each reading, in the order given. Save it as UTF-8. */
export function writeCsv(readings: readonly JournalReading[]): string {
  // A spreadsheet that splits on semicolons or tabs must not find a formula inside a cell.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([OWN_HEADER, ...readings.map(cellsOf)], { quotes })}\r\n`;
}
