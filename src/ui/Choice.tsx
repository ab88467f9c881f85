import { ChevronRight } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as css from './Choice.css';
import { Stack } from './Layout';
import { Text } from './Text';

interface ChoiceProps {
  to: string;
  icon: LucideIcon;
  title: string;
  text: string;
}

/** A large link to a way of doing something. */
export function Choice({ to, icon: Icon, title, text }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className={css.choice}>
      <span className={css.icon}>
        <Icon size={24} />
      </span>
      <Stack gap="xs" className={css.words}>
        <Link to={to} className={css.title} aria-describedby={id}>
          {title}
        </Link>
        <Text id={id} size="sm" tone="muted">
          {text}
        </Text>
      </Stack>
      <ChevronRight size={20} className={css.arrow} />
    </div>
  );
}
