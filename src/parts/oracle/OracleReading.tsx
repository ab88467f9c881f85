import { MessageCircle, Sparkles } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { aiTextOf, subjectOf } from '#domain/oracle/subject';
import type { Reading } from '#domain/readings/reading';
import { useProfile } from '#local/journal/profile';
import { updateReading } from '#local/journal/readings';
import { useAiStanding } from '#local/oracle/ai-standing';
import { useAiRequest } from '#local/oracle/use-ai-request';
import { useReader } from '#local/oracle/use-reader';
import { Button, ButtonLink } from '#ui/Button';
import { Disclosure } from '#ui/Disclosure';
import { Panel, Row } from '#ui/Layout';
import { orToast } from '#ui/use-action';
import { AiConsent } from './AiConsent';
import { AiProgress } from './AiProgress';
import { Prose } from './Prose';
import { VoiceBadge } from './VoiceBadge';

const FAILURE = 'Failed to generate interpretation';

export function OracleReading({ reading, title }: { reading: Reading; title: string }): ReactNode {
  const reader = useReader();
  const profile = useProfile();
  const builtIn = useMemo(() => reader.interpret(subjectOf(reading, profile)), [reader, reading, profile]);
  const standing = useAiStanding();
  const forCare = reader.callsForCare(reading.intention.text);
  const aiOn = standing === 'on' && !forCare;
  const { progress, ask } = useAiRequest(reading, aiOn);
  const mayRegenerate = useSearchParams()[0].get('regenerate') === 'true';

  const aiText = forCare ? null : aiTextOf(reading);
  const aiLeads = aiOn && aiText !== null;
  const failed = progress.step === 'failed';
  const askAi = (): Promise<boolean> => orToast(ask(), FAILURE);

  function regenerate(): void {
    const values = { reader_variant: reading.reader_variant + 1 };
    void orToast(aiOn ? ask(values) : updateReading(reading, { values }), FAILURE);
  }

  return (
    <Panel title={title} action={<VoiceBadge voice={aiLeads ? 'ai' : 'built-in'} />}>
      <AiProgress progress={progress} />
      <Prose text={aiLeads ? aiText : builtIn} />
      {aiText !== null && (
        <Disclosure summary={aiLeads ? 'What the built-in reader says' : 'What the AI wrote'}>
          <Prose text={aiLeads ? builtIn : aiText} />
        </Disclosure>
      )}
      <Row>
        <ButtonLink icon={MessageCircle} to={`/readings/${reading.id}/chat`}>
          Chat with the Oracle
        </ButtonLink>
        {(failed || (aiOn && !aiLeads && progress.step === 'idle')) && (
          <Button icon={Sparkles} onClick={askAi}>
            {failed ? 'Ask the AI again' : 'Ask the AI'}
          </Button>
        )}
        {mayRegenerate && (
          <Button disabled={progress.step === 'channeling'} onClick={regenerate}>
            🔄 Regenerate
          </Button>
        )}
      </Row>
      {standing === 'unasked' && !forCare && <AiConsent onAgreed={aiText === null ? askAi : undefined} />}
    </Panel>
  );
}
