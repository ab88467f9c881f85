import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from './Layout';
import * as css from './Notice.css';
import { Heading, Text } from './Text';

/** Shows nothing without children, so a possible error can be passed as it is. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof css.tone;
  children: ReactNode;
}): ReactNode {
  if (!children) return null;
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={css.tone[tone]}>
      {children}
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  /** What can be done about it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <Stack centred gap="md" className={css.empty}>
      <span className={css.emblem}>
        <Icon size={30} />
      </span>
      <Heading>{title}</Heading>
      {text && <Text tone="muted">{text}</Text>}
      {children && <div className={css.ways}>{children}</div>}
    </Stack>
  );
}

export function ProgressBar({ label, percent }: { label: string; percent: number }): ReactNode {
  const clamped = Math.round(Math.min(100, Math.max(0, percent)));
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={clamped} className={css.progress}>
      <div className={css.progressFill} style={{ scale: `${clamped / 100} 1` }} />
    </div>
  );
}
