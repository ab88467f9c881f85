import { PenLine, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Reading } from '#domain/readings/reading';
import { ShareMenu } from '#parts/share/ShareMenu';
import { PrintReading } from '#parts/transfer/PrintReading';
import { Actions } from '#ui/Actions';
import { Button } from '#ui/Button';
import { CorrectReading } from './CorrectReading';
import { deleteWithUndo } from './deleting';

export function ReadingActions({ reading }: { reading: Reading }): ReactNode {
  const navigate = useNavigate();
  const [correcting, setCorrecting] = useState(false);
  return (
    <Actions>
      <ShareMenu reading={reading} />
      <PrintReading reading={reading} />
      <Button icon={PenLine} onClick={() => setCorrecting(true)}>
        Correct
      </Button>
      <Button
        variant="danger"
        icon={Trash2}
        onClick={async () => (await deleteWithUndo(reading)) && navigate('/readings', { replace: true })}
      >
        Delete
      </Button>
      {correcting && <CorrectReading reading={reading} onClose={() => setCorrecting(false)} />}
    </Actions>
  );
}
