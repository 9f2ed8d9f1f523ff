import { lazy, Suspense } from 'react';
import type { EditorProps } from './use-editor';

const EditorDialog = lazy(() => import('./editor-dialog'));

/** Loads the editor only when it opens: its buttons stand on the busiest pages. */
export const Editor = (props: EditorProps) => (
  <Suspense>
    <EditorDialog {...props} />
  </Suspense>
);
