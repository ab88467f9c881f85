import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { factsOf, isCardId } from '#domain/cards/deck';
import { useTallies } from '#local/journal/readings';
import { CardDetail } from '#parts/card/CardDetail';
import { ButtonLink } from '#ui/Button';
import { Badge } from '#ui/Chip';
import { Stack } from '#ui/Layout';
import { EmptyState } from '#ui/Notice';
import { usePageTitle } from '#ui/use-page-title';
import { RelatedReadings } from './RelatedReadings';

export function CardScreen(): ReactNode {
  const { cardId = '' } = useParams();
  const tallies = useTallies();
  const drawn = tallies?.get(cardId)?.count ?? 0;
  usePageTitle(isCardId(cardId) ? `${factsOf(cardId).name} - Lantern` : undefined);

  if (!isCardId(cardId)) {
    return (
      <EmptyState icon={SearchX} title={`Card (id: ${cardId}) not found`}>
        <ButtonLink to="/cards">See all cards</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Stack>
      <CardDetail
        card={cardId}
        reversed={false}
        variant="page"
        aside={drawn > 1 && <Badge gold>Drawn {drawn}x</Badge>}
      />
      {tallies && <RelatedReadings card={cardId} total={drawn} />}
    </Stack>
  );
}
