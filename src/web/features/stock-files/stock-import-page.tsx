import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { STOCK_FILE_KINDS } from '../../../domain/stock-files/fields.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { FileCard } from './file-card.tsx';
import { ImportCard } from './import-card.tsx';
import { KINDS } from './kinds.ts';

export function StockImportPage(): ReactElement {
  const { view, id = view } = useParams();
  const kind = STOCK_FILE_KINDS.find((one) => one === id) ?? 'ingredients';
  return (
    <div className="grid grid-cols-1 gap-4">
      <PageHeader
        title="Stock files"
        description="Bring in the sheets that you already keep. You see a preview first."
      />
      <nav aria-label="Kind of file" className={TAB_LIST_CLASS}>
        {STOCK_FILE_KINDS.map((one) => (
          <Link
            key={one}
            replace
            to={`/stock-import/${one}`}
            aria-current={one === kind ? 'page' : undefined}
            className={tabClass(one === kind)}
          >
            {KINDS[one].label}
          </Link>
        ))}
      </nav>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_24rem]">
        <ImportCard key={kind} kind={kind} />
        <FileCard kind={kind} />
      </div>
    </div>
  );
}
