import { SearchX, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { CARD_SORTS, filterCards, searchCards, sortCards } from '#domain/cards/browse';
import type { Card } from '#domain/cards/card';
import { useGrimoire } from '#local/grimoire';
import { useProfile } from '#local/journal/profile';
import { useTallies } from '#local/journal/readings';
import { useTagging } from '#local/journal/tags';
import { browsingChanged, NO_CARD_FILTERS } from '#local/state/browsing-slice';
import { useAppState } from '#local/state/store';
import { CardDrawer } from '#parts/card/CardDrawer';
import { CardGrid } from '#parts/card/CardGrid';
import { Keywords } from '#parts/card/Keywords';
import { Button } from '#ui/Button';
import { SearchInput, Select } from '#ui/Field';
import { counted, optionsOf } from '#ui/format';
import { Row, Stack } from '#ui/Layout';
import { EmptyState } from '#ui/Notice';
import { Text } from '#ui/Text';
import { CardFilterPanel } from './CardFilterPanel';
import * as css from './CardsScreen.css';

const TAGS_SHOWN = 3;

export function CardsScreen(): ReactNode {
  const dispatch = useDispatch();
  const { query, sort, filters: chosen } = useAppState(({ browsing }) => browsing);
  const [filtersOpen, setFiltersOpen] = useState(false);
  const [open, setOpen] = useState<number | null>(null);
  const tallies = useTallies() ?? new Map<string, never>();
  const { tags = [], byCard = new Map<string, never>() } = useTagging() ?? {};

  // A filter whose control is gone must not go on hiding cards.
  const signs = useProfile().astrology_enabled ? chosen.signs : [];
  const filters = { ...chosen, signs, tags: chosen.tags.filter((id) => tags.some((tag) => tag.id === id)) };
  const active = Object.values(filters)
    .flat()
    .filter((value) => value !== 'all').length;
  const sorted = sortCards([...useGrimoire().values()], sort, tallies);
  const cards = searchCards(filterCards(sorted, filters, tallies, byCard), query, byCard);

  function caption({ id }: Card): ReactNode {
    const count = tallies.get(id)?.count ?? 0;
    return (
      <>
        {count > 0 && (
          <Text as="span" size="xs" tone="gold">
            Drawn {count}x
          </Text>
        )}
        <Keywords labels={byCard.get(id) ?? []} most={TAGS_SHOWN} centred />
      </>
    );
  }

  return (
    <Stack>
      <div className={css.tools}>
        <div className={css.search}>
          <SearchInput
            label="Search cards"
            value={query}
            onChange={(query) => dispatch(browsingChanged({ query }))}
          />
        </div>
        <Select
          label="Sort by"
          hideLabel
          value={sort}
          options={optionsOf(CARD_SORTS)}
          onChange={(sort) => dispatch(browsingChanged({ sort }))}
        />
        <Button
          icon={SlidersHorizontal}
          aria-expanded={filtersOpen}
          onClick={() => setFiltersOpen(!filtersOpen)}
        >
          Filters{active > 0 && ` (${active})`}
        </Button>
      </div>
      {filtersOpen && (
        <CardFilterPanel
          filters={filters}
          tags={tags}
          onChange={(change) => dispatch(browsingChanged({ filters: { ...filters, ...change } }))}
        />
      )}
      <Row justify="between">
        <Text role="status" size="sm" tone="muted">
          {counted(cards.length, 'card')}
        </Text>
        {(active > 0 || query) && (
          <Button
            variant="inline"
            onClick={() => dispatch(browsingChanged({ query: '', filters: NO_CARD_FILTERS }))}
          >
            Show all cards
          </Button>
        )}
      </Row>
      {cards.length === 0 && (
        <EmptyState icon={SearchX} title="No cards found" text="Try another word, or fewer filters." />
      )}
      <CardGrid label="Cards" cards={cards} caption={caption} onPress={(_, index) => setOpen(index)} />
      {open !== null && (
        <CardDrawer
          draws={cards.map(({ id }) => ({ card: id, reversed: false }))}
          start={open}
          onClose={() => setOpen(null)}
        />
      )}
    </Stack>
  );
}
