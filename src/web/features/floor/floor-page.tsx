import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { EditorPage } from './editor/editor-page.tsx';
import { LivePage } from './live-page.tsx';

export function FloorPage(): ReactElement {
  return useParams().view === 'edit' ? <EditorPage /> : <LivePage />;
}
