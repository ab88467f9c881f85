import type { ReactNode } from 'react';
import { useSyncStanding } from '#parts/sync/sync-standing';
import { Choice } from '#ui/Choice';

export function SyncSettings(): ReactNode {
  const { icon, word, detail } = useSyncStanding();
  return <Choice to="/sync" icon={icon} title={`Sync: ${word}`} text={detail} />;
}
