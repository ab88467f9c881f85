import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { journal } from '#local/journal/current';
import { Button } from '#ui/Button';
import { confirm } from '#ui/Confirm';
import { counted } from '#ui/format';
import { Notice } from '#ui/Notice';
import { useAction } from '#ui/use-action';

export function SignOutButton({
  label = 'Sign Out',
  onlyCopy,
}: {
  label?: string;
  onlyCopy?: boolean;
}): ReactNode {
  const action = useAction();
  const navigate = useNavigate();

  async function leave(): Promise<void> {
    const db = journal();
    const account = await import('#local/session/account');
    const { changes, drafts, photos } = await account.sendBeforeSignOut(db);
    const unsent = [
      changes && counted(changes, 'unsent change'),
      drafts && counted(drafts, 'draft'),
      photos && counted(photos, 'photo'),
    ];
    const lost = onlyCopy
      ? 'all of it'
      : new Intl.ListFormat('en').format(unsent.filter((part) => part !== 0));
    const text = `Signing out removes the journal from this device, and you would lose ${lost}.`;
    if (
      lost &&
      !(await confirm({
        title: 'Some of this is only here',
        text,
        yes: 'Sign out anyway',
        no: 'Stay signed in',
      }))
    )
      return;
    await account.signOut(db);
    void navigate('/', { replace: true });
  }

  return (
    <>
      <Button icon={LogOut} disabled={action.busy} onClick={() => action.run(leave, 'Sign out failed')}>
        {label}
      </Button>
      <Notice tone="danger">{action.error}</Notice>
    </>
  );
}
