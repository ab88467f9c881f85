import { LibraryBig } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { journal } from '#local/journal/current';
import { useLastImport } from '#local/transfer/last-import';
import type { Preview } from '#local/transfer/preview-import';
import { runImport } from '#local/transfer/run-import';
import { undoImport } from '#local/transfer/undo-import';
import { confirm } from '#ui/Confirm';
import { counted } from '#ui/format';
import { Row, Stack } from '#ui/Layout';
import { EmptyState, Notice } from '#ui/Notice';
import { Text } from '#ui/Text';
import { useAction } from '#ui/use-action';
import { FileButton } from './FileButton';
import { ImportPreview } from './ImportPreview';
import { LastImportPanel } from './LastImportPanel';
import { Progress } from './Progress';

function alsoChanged(count: number): Promise<boolean> {
  return confirm({
    title: `You have changed ${counted(count, 'imported reading')}`,
    text: 'The rest of the import is removed either way. What you changed can stay, or go to Recently deleted.',
    no: 'Keep what I changed',
    yes: 'Remove it too',
  });
}

export function ImportScreen(): ReactNode {
  const [chosen, setChosen] = useState<{ file: File; at: number } | null>(null);
  const [work, setWork] = useState({ label: '', share: 0 });
  const [outcome, setOutcome] = useState('');
  const last = useLastImport();
  const action = useAction();

  function choose(file: File): void {
    setChosen({ file, at: Date.now() });
    setOutcome('');
    action.clear();
  }

  function begin(label: string): (share: number) => void {
    setChosen(null);
    setOutcome('');
    setWork({ label, share: 0 });
    return (share) => setWork({ label, share });
  }

  async function store(preview: Preview, withOldTexts: boolean): Promise<void> {
    const { unreadablePhotos } = await runImport(journal(), preview, {
      withOldTexts,
      onProgress: begin('Importing'),
    });
    const lost = unreadablePhotos > 0 ? ` ${counted(unreadablePhotos, 'photo')} could not be read.` : '';
    setOutcome(`The import is finished.${lost}`);
  }

  async function undo(): Promise<void> {
    await undoImport(journal(), { alsoChanged, onProgress: begin('Undoing the import') });
    setOutcome('The import is undone.');
  }

  if (action.busy) return <Progress {...work} />;
  if (chosen) {
    return (
      <Stack>
        <Row justify="between">
          <Text tone="muted">{chosen.file.name}</Text>
          <FileButton variant="inline" onFile={choose}>
            Choose another file
          </FileButton>
        </Row>
        <ImportPreview
          key={chosen.at}
          file={chosen.file}
          onImport={(preview, withOldTexts) =>
            action.run(
              () => store(preview, withOldTexts),
              'The import stopped. Import the file again to add the rest',
            )
          }
        />
      </Stack>
    );
  }
  return (
    <Stack>
      <Notice tone="danger">{action.error}</Notice>
      <Notice>{outcome}</Notice>
      {last && <LastImportPanel last={last} onUndo={() => action.run(undo, 'Undo failed')} />}
      <EmptyState
        icon={LibraryBig}
        title="Bring your readings with you"
        text="Choose a spreadsheet (CSV, TSV or XLSX) with a date and cards in each row, or a Lantern backup. Shorthand such as “10w Rx” is fine. You see a preview before anything is stored."
      >
        <FileButton variant={last ? 'secondary' : 'primary'} onFile={choose}>
          Choose a file
        </FileButton>
      </EmptyState>
    </Stack>
  );
}
