import type { ComponentProps, ReactNode } from 'react';
import * as css from './Chip.css';
import { classNames } from './class-names';
import type { Option } from './Field';
import { Row, Stack } from './Layout';
import { Eyebrow } from './Text';

function Dot({ color }: { color?: string }): ReactNode {
  return color && <span className={css.dot} style={{ background: color }} />;
}

export function Badge({
  gold,
  color,
  children,
}: {
  gold?: boolean;
  color?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span className={classNames(css.badge, gold && css.gold)}>
      <Dot color={color} />
      {children}
    </span>
  );
}

/** A small button. With `pressed`, a toggle. */
export function Chip({
  pressed,
  color,
  children,
  ...rest
}: { pressed?: boolean } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className={css.chip} aria-pressed={pressed} {...rest}>
      <Dot color={color} />
      {children}
    </button>
  );
}

interface ChipGroupProps<Value extends string> {
  label: string;
  options: readonly (Option<Value> & { color?: string })[];
  chosen: readonly Value[];
  onPress: (value: Value) => void;
}

export function ChipGroup<Value extends string>({
  label,
  options,
  chosen,
  onPress,
}: ChipGroupProps<Value>): ReactNode {
  return (
    <Stack gap="sm" role="group" aria-label={label}>
      <Eyebrow aria-hidden>{label}</Eyebrow>
      <Row>
        {options.map(({ value, label, color }) => (
          <Chip key={value} color={color} pressed={chosen.includes(value)} onClick={() => onPress(value)}>
            {label}
          </Chip>
        ))}
      </Row>
    </Stack>
  );
}

export function toggled<Value>(chosen: readonly Value[], value: Value): Value[] {
  return chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
}
