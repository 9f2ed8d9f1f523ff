import { createSlice, type Dispatch, type PayloadAction } from '@reduxjs/toolkit';
import type { Clash, Side } from '@tw/contract';

export interface ClashQuestion {
  clashes: Clash[];
  /** With null, nothing is saved and the form stays open. */
  answer: (side: Side | null) => void;
}

const { reducer, actions } = createSlice({
  name: 'clashes',
  initialState: [] as ClashQuestion[],
  reducers: {
    asked: (waiting, { payload }: PayloadAction<ClashQuestion>) => [...waiting, payload],
    answered: (waiting) => waiting.slice(1),
  },
});

export const clashesReducer = reducer;

export const selectClashQuestion = (state: { clashes: ClashQuestion[] }) => state.clashes[0];

/** Asks whose values are to stand. */
export const askAbout = (clashes: Clash[]) => (dispatch: Dispatch) =>
  new Promise<Side | null>((resolve) => {
    function answer(side: Side | null) {
      dispatch(actions.answered());
      resolve(side);
    }
    dispatch(actions.asked({ clashes, answer }));
  });
