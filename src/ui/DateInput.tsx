import { useState } from 'react';
import type { ReactNode } from 'react';
import { isCalendarDate } from '#domain/calendar';
import type { CalendarDate } from '#domain/calendar';
import { TextInput } from './Field';

interface DateInputProps {
  label: string;
  hint?: string;
  value: CalendarDate | null;
  onChange: (date: CalendarDate | null) => void;
}

/** An optional date that is saved as it changes. While it is typed in, the saved value does not write back. */
export function DateInput({ value, onChange, ...rest }: DateInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);

  function type(text: string): void {
    setTyped(text);
    // A year is typed digit by digit, and passes through 0002, 0020 and 0202.
    if (text === '' || (isCalendarDate(text) && text >= '1000')) onChange(text || null);
  }

  return (
    <TextInput
      type="date"
      value={typed ?? value ?? ''}
      onChange={type}
      onBlur={() => setTyped(null)}
      {...rest}
    />
  );
}
