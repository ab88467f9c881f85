import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { Stack } from './Layout';
import * as css from './Switch.css';
import { Text } from './Text';

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  /** Answer false, or a promise of it, if the change did not happen. */
  onChange: (checked: boolean) => unknown;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  const id = useId();
  // A stored setting comes back a moment after it is saved; the thumb should move with the tap.
  const [flipped, setFlipped] = useState<boolean | null>(null);
  if (flipped === checked) setFlipped(null);

  async function flip(value: boolean): Promise<void> {
    setFlipped(value);
    if ((await onChange(value)) === false) setFlipped(null);
  }

  return (
    <label className={css.row}>
      <Stack as="span" gap="none">
        <span id={`${id}-label`}>{label}</span>
        {hint && (
          <Text as="span" id={id} size="sm" tone="muted">
            {hint}
          </Text>
        )}
      </Stack>
      <input
        type="checkbox"
        role="switch"
        className={css.input}
        aria-labelledby={`${id}-label`}
        aria-describedby={hint && id}
        checked={flipped ?? checked}
        disabled={disabled}
        onChange={(event) => void flip(event.target.checked)}
      />
    </label>
  );
}
