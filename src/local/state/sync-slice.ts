import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';
import { identityChanged } from './session-slice';

export type SyncTrouble = 'offline' | 'failed' | 'expired' | 'erased';

interface SyncState {
  trouble: SyncTrouble | null;
  reason: string;
  syncedAt: number | null;
}

const initialState: SyncState = { trouble: null, reason: '', syncedAt: null };

export const syncSlice = createSlice({
  name: 'sync',
  initialState,
  reducers: {
    syncSucceeded: (_, { payload }: PayloadAction<number>) => ({ ...initialState, syncedAt: payload }),
    syncFailed: (state, { payload }: PayloadAction<{ trouble: SyncTrouble; reason: string }>) => ({
      ...state,
      ...payload,
    }),
  },
  extraReducers: (builder) => builder.addCase(identityChanged, () => initialState),
});

export const { syncSucceeded, syncFailed } = syncSlice.actions;
