import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

interface ReleaseState {
  /** From 0 to 1 while the first copy for offline use is fetched. */
  caching: number | null;
  offlineReady: boolean;
  updateWaiting: boolean;
}

const initialState: ReleaseState = { caching: null, offlineReady: false, updateWaiting: false };

export const releaseSlice = createSlice({
  name: 'release',
  initialState,
  reducers: {
    releaseChanged: (state, { payload }: PayloadAction<Partial<ReleaseState>>) => ({ ...state, ...payload }),
  },
});

export const { releaseChanged } = releaseSlice.actions;
