import { CloudMoon } from 'lucide-react';
import { Component } from 'react';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { EmptyState } from './Notice';
import { messageOf } from './use-action';

interface Props {
  title?: string;
  /** What to say when the error itself says nothing. */
  fallback?: string;
  children: ReactNode;
}

/** Shows why its children could not be shown. Drafts are stored as they are typed, so a reload loses nothing. */
export class FailureBoundary extends Component<Props, { failure: { error: unknown } | null }> {
  override state: { failure: { error: unknown } | null } = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: { error: unknown } } {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { title = 'Something went wrong', fallback = 'No reason was given.', children } = this.props;
    if (!this.state.failure) return children;
    return (
      <div role="alert">
        <EmptyState icon={CloudMoon} title={title} text={messageOf(this.state.failure.error, fallback)}>
          <Button variant="primary" onClick={() => location.reload()}>
            Try Again
          </Button>
        </EmptyState>
      </div>
    );
  }
}
