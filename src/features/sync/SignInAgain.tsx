import { useState } from 'react';
import type { ReactNode } from 'react';
import { passwordProblems } from '#domain/credentials';
import { useAppState } from '#local/state/store';
import { AccountForm } from '#parts/account/AccountForm';
import { Button } from '#ui/Button';
import { TextInput } from '#ui/Field';
import { Panel } from '#ui/Layout';
import { Text } from '#ui/Text';
import { toast } from '#ui/Toast';
import { orToast } from '#ui/use-action';

export function SignInAgain(): ReactNode {
  const email = useAppState(({ session }) => session.identity?.email ?? '');
  const [password, setPassword] = useState('');

  async function sendLink(): Promise<void> {
    await (await import('#local/session/account')).requestPasswordReset(email);
    toast(`A link is on its way to ${email}.`);
  }

  return (
    <Panel title="Sign in again">
      <Text tone="muted">Enter the password for {email}. Your journal stays on this device either way.</Text>
      <AccountForm
        submitLabel="Sign In"
        problems={passwordProblems(password)}
        onSubmit={(account) => account.signIn({ email, password })}
      >
        <TextInput
          label="Password"
          type="password"
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
        />
      </AccountForm>
      <Button variant="quiet" onClick={() => orToast(sendLink(), 'Password reset failed')}>
        Forgot password?
      </Button>
    </Panel>
  );
}
