import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';
import type { CardFilters, CardSort } from '#domain/cards/browse';
import { identityChanged } from './session-slice';

export const NO_CARD_FILTERS: CardFilters = { suits: [], arcana: 'all', seen: 'all', tags: [], signs: [] };

interface BrowsingState {
  query: string;
  sort: CardSort;
  filters: CardFilters;
}

const initialState: BrowsingState = { query: '', sort: 'suits-order', filters: NO_CARD_FILTERS };

/** How the grimoire is being looked through, kept so that it is the same after a visit to a card. */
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
