import type { Reducer } from '@reduxjs/toolkit';
import type { Listener } from '@tw/api';
import type { NoticeSort, NoticeSummary } from '@tw/contract';
import type { NoticeKind, NoticeQuery, PartyRole, Right, TermField } from '@tw/vocabulary';
import type { ComponentType, ReactNode } from 'react';

export interface Page {
  /** A react-router pattern, without the base: `/myOrder/index`, `/notice/:id`. */
  path: string;
  title: string;
  component: ComponentType;
  /**
   * `menu`, the default, is routed when the server's menu lists `path` (or `under`). `base` is open
   * to everyone signed in. `public` needs no session and has no frame.
   */
  access?: 'menu' | 'base' | 'public';
  /** What the level must include. Without it the frame offers an upgrade in the page's place. */
  right?: Right;
  /** The menu entry that a detail page belongs to, which the sidebar marks. */
  under?: string;
  /** What a jump code calls this page: `Building`, `Approvedetail`. */
  name?: string;
  /** Starts afresh each time its tab is shown. */
  noCache?: boolean;
  /** Its tab is always there. */
  pinned?: boolean;
}

/** The places where features meet, with what each hands to the components that fill it. */
export interface SlotProps {
  /** Draws the signed-in workbench around the pages. */
  frame: object;
  /** Always mounted while signed in. Keep it thin, and load a dialog only when it opens. */
  overlay: object;
  topBar: object;
  /** Under the level in the user popover, which unmounts on `onClose`. */
  userPopover: { onClose: () => void };
  searchActions: { query: NoticeQuery; sort?: NoticeSort };
  noticeActions: { notice: Pick<NoticeSummary, 'id' | 'title' | 'kind' | 'status'> };
  /** An `IconButton` before a row's star. */
  noticeRowActions: { notice: NoticeSummary };
  /** The `Panel` that leads a call's page, and says whether the company may bid. */
  noticeAnswer: {
    notice: { id: number };
    /** A term in the notice's words, or in these, leading to its passage. Null where none was read. */
    cite: (field: TermField, lot?: string, words?: string) => ReactNode;
    /** The call's demands alone, for a level that gets no answer. */
    unjudged: ReactNode;
  };
  /** `Panel`s on a notice's page, under its facts. */
  noticePanels: { notice: { id: number; kind: NoticeKind; memberPublished?: boolean } };
  organisationActions: { name: string; role: PartyRole };
  /** A `Panel`, which flows into the dashboard's two columns. */
  dashboard: object;
  /** A `Panel` on a page that the level lacks, above the offer to upgrade. */
  lockedPage: { lacking: Right };
  /** Takes payment for an order that a feature has placed. */
  checkout: { orderNo: string; onPaid: () => void; onClose: () => void };
}

/** All that a feature lib exports. Its components are `lazy`, so that a shell loads only what is shown. */
export interface Feature {
  pages?: Page[];
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]>[] };
  reducers?: Record<string, Reducer>;
  listeners?: Listener[];
}
