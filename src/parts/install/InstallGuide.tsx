import { Share, Sparkles, SquarePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAppState } from '#local/state/store';
import { Button } from '#ui/Button';
import { Dialog } from '#ui/Dialog';
import { Stack } from '#ui/Layout';
import { Text } from '#ui/Text';
import * as css from './InstallGuide.css';

/** iOS has no install prompt, so the way there is told in words. */
export function InstallGuide({ onClose }: { onClose: () => void }): ReactNode {
  const signedIn = useAppState(({ session }) => Boolean(session.identity));
  const steps = [
    { icon: Share, text: 'Tap Share in your browser’s bar. It may be inside the ••• menu.' },
    { icon: SquarePlus, text: 'Scroll down, choose Add to Home Screen, then tap Add.' },
    {
      icon: Sparkles,
      text: `Open Lantern from your Home Screen, and ${signedIn ? 'sign in once more' : 'create your account there'}.`,
    },
  ];
  return (
    <Dialog title="Keep Lantern close" onClose={onClose}>
      <Stack centred gap="md">
        <img src="/icons/icon-192.png" alt="" width={72} height={72} className={css.appIcon} />
        <Text tone="muted">
          On your Home Screen it opens at once, works offline and can remind you of your card.
        </Text>
      </Stack>
      <Stack as="ol" gap="md">
        {steps.map(({ icon: Icon, text }) => (
          <li key={text} className={css.step}>
            <Icon size={22} className={css.symbol} />
            <Text>{text}</Text>
          </li>
        ))}
      </Stack>
      <Text size="sm" tone="muted">
        The Home Screen app does not share your browser’s sign-in.
        {signedIn && ' All that has synced will be there.'}
      </Text>
      <Button variant="primary" data-autofocus onClick={onClose}>
        Got it
      </Button>
    </Dialog>
  );
}
