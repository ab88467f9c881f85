import type { CalendarDate } from '../calendar';

export const EXPORT_FORMATS = ['zip', 'json', 'csv', 'markdown'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const EXPORT_TYPES: Record<ExportFormat, string> = {
  zip: 'application/zip',
  json: 'application/json',
  csv: 'text/csv',
  markdown: 'text/markdown',
};

export function exportName(format: ExportFormat, date: CalendarDate): string {
  return `lantern-${format === 'zip' ? 'backup' : 'journal'}-${date}.${format === 'markdown' ? 'md' : format}`;
}
