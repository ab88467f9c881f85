import { ChevronRight } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as css from './Choice.css';
import { Stack } from './Layout';
import { Text } from './Text';

/** A large link to a way of doing something. */
export function Choice({
  to,
  icon: Icon,
  title,
  text,
}: {
  to: string;
  icon: LucideIcon;
  title: string;
  text: string;
}): ReactNode {
  const id = useId();
  return (
    <Link to={to} className={css.choice} aria-label={title} aria-describedby={id}>
      <span className={css.icon}>
        <Icon size={24} />
      </span>
      <Stack gap="xs" className={css.words}>
        <span className={css.title}>{title}</span>
        <Text id={id} size="sm" tone="muted">
          {text}
        </Text>
      </Stack>
      <ChevronRight size={20} className={css.arrow} />
    </Link>
  );
}
