import type { ReactNode } from 'react';
import { ZODIAC_SIGNS } from '#domain/cards/zodiac';
import type { Profile } from '#domain/journal/profile';
import { Select } from '#ui/Field';
import { optionsOf } from '#ui/format';
import { Columns } from '#ui/Layout';

export type Signs = Pick<Profile, 'sun_sign' | 'moon_sign' | 'rising_sign'>;

const FIELDS = [
  ['sun_sign', 'Sun sign'],
  ['moon_sign', 'Moon sign'],
  ['rising_sign', 'Rising sign'],
] as const;

const OPTIONS = [{ value: '', label: 'Not set' } as const, ...optionsOf(ZODIAC_SIGNS)];

export function SignFields({
  signs,
  onChange,
}: {
  signs: Signs;
  onChange: (change: Partial<Signs>) => void;
}): ReactNode {
  return (
    <Columns gap="md">
      {FIELDS.map(([name, label]) => (
        <Select
          key={name}
          label={label}
          value={signs[name] ?? ''}
          options={OPTIONS}
          onChange={(sign) => onChange({ [name]: sign || null })}
        />
      ))}
    </Columns>
  );
}
