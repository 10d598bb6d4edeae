import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { NewTransfer } from './new-transfer.tsx';
import { TransferDetail } from './transfer-detail.tsx';
import { TransfersHome } from './transfers-home.tsx';

export function TransfersPage(): ReactElement {
  const { view, id = view } = useParams();
  if (id === undefined) return <TransfersHome />;
  if (id === 'request' || id === 'send') return <NewTransfer key={id} kind={id} />;
  return <TransferDetail key={id} id={id} />;
}
