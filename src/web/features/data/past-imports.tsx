import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { listSalesImports, type SalesImportView, undoSalesImport } from '../../../protocol/routes/history.ts';
import { useAction, useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { LocalTime } from '../../ui/local-time.tsx';
import { Money } from '../../ui/money.tsx';
import { counted } from '../../ui/report/words.ts';
import { toast } from '../../ui/toast.tsx';
import { Progress } from './progress.tsx';
import { datesText } from './words.ts';

export const PROGRESS_EVERY_MS = 700;

function nameOf({ file_name }: SalesImportView): string {
  return file_name || 'A file sent through the API';
}

function UndoDialog({ one, onClose }: { one: SalesImportView; onClose: () => void }): ReactElement {
  const undo = useAction(undoSalesImport, {
    onSuccess: () => {
      toast.success('The import was undone');
      onClose();
    },
  });
  return (
    <ConfirmDialog
      title="Undo this import?"
      description={`Its ${counted(one.orders, 'order')} will leave every report. You can import the file again later.`}
      confirmLabel="Undo the import"
      danger
      busy={undo.isPending}
      error={undo.error?.message}
      onConfirm={() => undo.mutate({ params: { id: one.id } })}
      onClose={onClose}
    />
  );
}

function PastImport({ one, onUndo }: { one: SalesImportView; onUndo: () => void }): ReactElement {
  if (one.state === 'running') return <Progress label={`Importing ${nameOf(one)}`} done={one.progress} />;
  return (
    <>
      <div className="min-w-0 grow">
        <p className="font-medium wrap-anywhere">{nameOf(one)}</p>
        <p className="text-sm">
          {datesText(one)} · {counted(one.orders, 'order')} ·{' '}
          <Money minor={minorOf(one.total)} currency={one.currency} />
        </p>
        <p className="text-sm text-muted">
          {one.imported_by}, <LocalTime instant={one.created_at} />
        </p>
      </div>
      {one.state === 'undone' ? (
        <Badge>Undone</Badge>
      ) : (
        <Button aria-label={`Undo ${nameOf(one)}`} onClick={onUndo}>
          Undo
        </Button>
      )}
    </>
  );
}

export function PastImports(): ReactElement {
  const query = useList(listSalesImports, undefined, {
    refetchInterval: ({ state }) => (state.data?.some((one) => one.state === 'running') ? PROGRESS_EVERY_MS : false),
  });
  const [undoing, setUndoing] = useState<SalesImportView | null>(null);
  return (
    <Card flush title="Sales imported into this outlet">
      <Loaded query={query}>
        {(imports) =>
          imports.length === 0 ? (
            <EmptyState icon={History} title="None yet" description="Each import is listed here, and can be undone." />
          ) : (
            <ul className="divide-y">
              {imports.map((one) => (
                <li key={one.id} className="flex items-center gap-3 px-4 py-3 sm:px-5">
                  <PastImport one={one} onUndo={() => setUndoing(one)} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {undoing && <UndoDialog one={undoing} onClose={() => setUndoing(null)} />}
    </Card>
  );
}
