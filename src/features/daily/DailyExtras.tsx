import { Hand, ScrollText } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Reading } from '#domain/readings/reading';
import { Interpretation } from '#parts/oracle/Interpretation';
import { ReadingPhoto } from '#parts/photo/ReadingPhoto';
import { ShareMenu } from '#parts/share/ShareMenu';
import { Actions } from '#ui/Actions';
import { Button, ButtonLink } from '#ui/Button';
import { OwnDailyDialog } from './OwnDailyDialog';
import { Revisits } from './Revisits';

export function DailyExtras({ reading }: { reading: Reading }): ReactNode {
  const [entering, setEntering] = useState(false);
  return (
    <>
      <Revisits today={reading.date} />
      <Interpretation reading={reading} />
      <ReadingPhoto reading={reading} />
      <Actions>
        <ShareMenu reading={reading} />
        <ButtonLink icon={ScrollText} to={`/readings/${reading.id}`}>
          Open in journal
        </ButtonLink>
        {reading.selection_method === 'generated' && (
          <Button icon={Hand} onClick={() => setEntering(true)}>
            I drew my own
          </Button>
        )}
      </Actions>
      {entering && <OwnDailyDialog date={reading.date} onClose={() => setEntering(false)} />}
    </>
  );
}
