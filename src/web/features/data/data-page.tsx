import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { CustomerImport } from './customer-import.tsx';
import { Overview } from './overview.tsx';
import { SalesImport } from './sales-import.tsx';

export function DataPage(): ReactElement {
  const { view } = useParams();
  if (view === 'sales') return <SalesImport />;
  return view === 'customers' ? <CustomerImport /> : <Overview />;
}
