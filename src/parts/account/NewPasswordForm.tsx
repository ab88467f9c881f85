import { useState } from 'react';
import type { ReactNode } from 'react';
import { newPasswordProblems } from '#domain/credentials';
import type * as Account from '#local/session/account';
import { TextInput } from '#ui/Field';
import { AccountForm, NEW_PASSWORD_HINT } from './AccountForm';

interface NewPasswordFormProps {
  /** Proves the right to change the password. */
  authorise: (account: typeof Account) => Promise<void>;
  onChanged: () => void;
  problems?: string[];
  children?: ReactNode;
}

export function NewPasswordForm({
  authorise,
  onChanged,
  problems = [],
  children,
}: NewPasswordFormProps): ReactNode {
  const [password, setPassword] = useState('');

  async function change(account: typeof Account): Promise<void> {
    await authorise(account);
    await account.setPassword(password);
    onChanged();
  }

  return (
    <AccountForm
      submitLabel="Save password"
      problems={[...problems, ...newPasswordProblems(password)]}
      onSubmit={change}
    >
      {children}
      <TextInput
        label="New password"
        type="password"
        autoComplete="new-password"
        hint={NEW_PASSWORD_HINT}
        value={password}
        onChange={setPassword}
      />
    </AccountForm>
  );
}
