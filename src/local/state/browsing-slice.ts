import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';
import type { CardFilters, CardSort } from '#domain/cards/browse';
import { NO_READING_FILTERS } from '#domain/search/reading-filters';
import type { ReadingFilters } from '#domain/search/reading-filters';
import { identityChanged } from './session-slice';

export const NO_CARD_FILTERS: CardFilters = { suits: [], arcana: 'all', seen: 'all', tags: [], signs: [] };

interface BrowsingState {
  query: string;
  sort: CardSort;
  filters: CardFilters;
  historyQuery: string;
  historyFilters: ReadingFilters;
}

const initialState: BrowsingState = {
  query: '',
  sort: 'suits-order',
  filters: NO_CARD_FILTERS,
  historyQuery: '',
  historyFilters: NO_READING_FILTERS,
};

/** How the grimoire and the history are being looked through, kept for the way back from a card or a reading. */
export const browsingSlice = createSlice({
  name: 'browsing',
  initialState,
  reducers: {
    browsingChanged: (state, { payload }: PayloadAction<Partial<BrowsingState>>) => ({
      ...state,
      ...payload,
    }),
  },
  extraReducers: (builder) => builder.addCase(identityChanged, () => initialState),
});

export const { browsingChanged } = browsingSlice.actions;
