import type { ReactNode } from 'react';
import { useAppState } from '#local/state/store';
import { Text } from '#ui/Text';

/** The artist's credit, and the host's mailbox where there is one. */
export function Colophon(): ReactNode {
  const email = useAppState(({ session }) => session.config?.contact_email);
  return (
    <Text size="sm" tone="muted">
      Card art by Pamela Colman Smith, 1909.
      {email && (
        <>
          <br />
          Write to us at <a href={`mailto:${email}`}>{email}</a>
        </>
      )}
    </Text>
  );
}
