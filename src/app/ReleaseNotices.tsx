import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useAppState } from '#local/state/store';
import { openEditors } from '#parts/writing/open-editors';
import { Button } from '#ui/Button';
import { ProgressBar } from '#ui/Notice';
import { useSignal } from '#ui/signal';
import { Toast } from '#ui/Toast';

const PUT_OFF_MS = 60 * 60 * 1000;

export function ReleaseNotices(): ReactNode {
  const { caching, updateWaiting } = useAppState(({ release }) => release);
  const writing = useSignal(openEditors) > 0;
  const [putOff, setPutOff] = useState(false);

  // An installed app may never be closed, so "Later" cannot mean the next launch.
  useEffect(() => {
    if (!putOff) return;
    const timer = setTimeout(setPutOff, PUT_OFF_MS, false);
    return () => clearTimeout(timer);
  }, [putOff]);

  if (writing) return null;
  if (caching !== null) {
    return (
      <Toast>
        Preparing for offline use
        <ProgressBar label="Preparing for offline use" percent={caching * 100} />
      </Toast>
    );
  }
  if (!updateWaiting || putOff) return null;
  const actions = (
    <>
      <Button variant="quiet" onClick={async () => (await import('./releases')).takeUpdate()}>
        Update
      </Button>
      <Button variant="quiet" onClick={() => setPutOff(true)}>
        Later
      </Button>
    </>
  );
  return <Toast actions={actions}>A new version is ready.</Toast>;
}
