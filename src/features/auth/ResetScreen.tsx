import { useRef } from 'react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type * as Account from '#local/session/account';
import { NewPasswordForm } from '#parts/account/NewPasswordForm';
import { ButtonLink } from '#ui/Button';
import { Panel } from '#ui/Layout';
import { toast } from '#ui/Toast';
import { AuthFrame } from './AuthFrame';

export function ResetScreen(): ReactNode {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const opened = useRef(false);

  // The link is spent on submit and not on arrival, so a mail scanner that opens it does no harm.
  async function authorise(account: typeof Account): Promise<void> {
    if (!opened.current) await account.openResetLink(params.get('token_hash'));
    opened.current = true;
  }

  function done(): void {
    toast('Your password is changed. Use it to sign in on your other devices.');
    void navigate('/daily-card', { replace: true });
  }

  return (
    <AuthFrame title="Choose a new password" text="Your journal stays just as it is.">
      <Panel>
        <NewPasswordForm authorise={authorise} onChanged={done} />
      </Panel>
      <ButtonLink variant="quiet" to="/auth?mode=forgot">
        Ask for a new link
      </ButtonLink>
    </AuthFrame>
  );
}
