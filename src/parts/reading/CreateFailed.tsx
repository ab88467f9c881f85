import type { ReactNode } from 'react';
import { Button, ButtonLink } from '#ui/Button';
import { Row, Stack } from '#ui/Layout';
import { Notice } from '#ui/Notice';

export const CREATE_FAILED = 'Failed to create reading. Please try again.';

/** Shows nothing without an error. */
export function CreateFailed({ error, onRetry }: { error: string | null; onRetry: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Stack gap="sm">
      <Notice tone="danger">{error}</Notice>
      <Row justify="center">
        <Button onClick={onRetry}>Try Again</Button>
        <ButtonLink variant="quiet" to="/create-reading">
          Go Back
        </ButtonLink>
      </Row>
    </Stack>
  );
}
