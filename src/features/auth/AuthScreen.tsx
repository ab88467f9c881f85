import { useState } from 'react';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { emailProblems, newPasswordProblems, passwordProblems } from '#domain/credentials';
import { useStoredProfile } from '#local/journal/profile';
import type * as Account from '#local/session/account';
import { useAppState } from '#local/state/store';
import { AccountForm, NEW_PASSWORD_HINT } from '#parts/account/AccountForm';
import { arrivalPath } from '#parts/account/arrival-path';
import { InstallOffer } from '#parts/install/InstallOffer';
import { Button } from '#ui/Button';
import { TextInput } from '#ui/Field';
import { Panel, Stack } from '#ui/Layout';
import { Notice } from '#ui/Notice';
import { AuthFrame } from './AuthFrame';

const MODES = {
  signin: { title: 'Welcome back', text: 'Your journal is where you left it.', submit: 'Sign In' },
  signup: {
    title: 'Begin your journal',
    text: 'Private, and yours on every device.',
    submit: 'Create Account',
  },
  forgot: {
    title: 'Reset your password',
    text: 'We will send a link that works once.',
    submit: 'Send reset link',
  },
};
type Mode = keyof typeof MODES;

function AuthForm({ mode, onSignIn }: { mode: Mode; onSignIn: () => void }): ReactNode {
  const [typed, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const email = typed.trim();
  const passwordRules = { signin: passwordProblems, signup: newPasswordProblems, forgot: () => [] }[mode];

  async function submit(account: typeof Account): Promise<unknown> {
    if (mode === 'forgot') {
      await account.requestPasswordReset(email);
      return 'If that address has an account, a link is on its way. If none comes, ask whoever runs this Lantern.';
    }
    if (mode === 'signup') {
      return (
        (await account.signUp({ email, password })) ||
        'Check your email: follow the link we sent, then sign in.'
      );
    }
    onSignIn();
    return account.signIn({ email, password });
  }

  return (
    <AccountForm
      submitLabel={MODES[mode].submit}
      problems={[...emailProblems(email), ...passwordRules(password)]}
      onSubmit={submit}
    >
      <TextInput
        label="Email"
        type="email"
        autoComplete="username"
        autoCapitalize="none"
        value={typed}
        onChange={setEmail}
      />
      {mode !== 'forgot' && (
        <TextInput
          label="Password"
          type="password"
          autoComplete={mode === 'signup' ? 'new-password' : 'current-password'}
          hint={mode === 'signup' ? NEW_PASSWORD_HINT : undefined}
          value={password}
          onChange={setPassword}
        />
      )}
    </AccountForm>
  );
}

export function AuthScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const asked = params.get('mode');
  const mode: Mode = asked === 'signup' || asked === 'forgot' ? asked : 'signin';
  const closed = useAppState(({ session }) => session.config?.signups === 'closed');
  const profile = useStoredProfile();
  const [signingIn, setSigningIn] = useState(false);

  if (profile)
    return (
      <Navigate replace to={signingIn && mode === 'signin' ? '/create-reading' : arrivalPath(profile)} />
    );

  const switchTo = (next: Mode, label: string): ReactNode => (
    <Button variant="quiet" onClick={() => setParams({ mode: next }, { replace: true })}>
      {label}
    </Button>
  );

  return (
    <AuthFrame title={MODES[mode].title} text={MODES[mode].text}>
      {mode === 'signup' && <InstallOffer />}
      <Panel>
        {mode === 'signup' && closed ? (
          <Notice>This Lantern is not taking new accounts.</Notice>
        ) : (
          <AuthForm key={mode} mode={mode} onSignIn={() => setSigningIn(true)} />
        )}
      </Panel>
      <Stack centred gap="none">
        {mode === 'signin' && switchTo('forgot', 'Forgot password?')}
        {mode === 'signin' && !closed && switchTo('signup', 'New here? Sign up')}
        {mode !== 'signin' &&
          switchTo('signin', mode === 'signup' ? 'Already have an account? Sign in' : 'Back to sign in')}
      </Stack>
    </AuthFrame>
  );
}
