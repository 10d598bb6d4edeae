import { Lock, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { TRANSFER_LIMITS } from '../../../domain/transfers/transfer.ts';
import {
  getTransferOverview,
  type RequestSuggestion,
  requestStock,
  sendStock,
  suggestRequest,
  type TransferOverview,
} from '../../../protocol/routes/transfers.ts';
import { readBody } from '../../platform/form.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { type StockItem, useIngredients } from '../../platform/stock.ts';
import { BackLink } from '../../ui/back-link.tsx';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { draftOf, GoodsEditor, type GoodsLine, readGoods } from './goods-editor.tsx';
import { StepForm } from './step-form.tsx';
import { OneOutlet } from './transfers-home.tsx';
import { useStep } from './use-step.ts';

type Kind = 'request' | 'send';

interface FormProps {
  kind: Kind;
  outlets: TransferOverview['outlets'];
  items: StockItem[];
}

function draftsOf(items: readonly StockItem[], low: RequestSuggestion['lines']): GoodsLine[] {
  return low.flatMap(({ item_id, quantity, unit }) => draftOf(items, item_id, quantity, unit));
}

function NewForm({ kind, outlets, items }: FormProps): ReactElement {
  const isRequest = kind === 'request';
  const navigate = useNavigate();
  const { business_date: today } = useSettings();
  const likeliest = outlets.find((outlet) => outlet.central_kitchen === isRequest) ?? outlets[0];
  const [outletId, setOutletId] = useState(likeliest?.id ?? '');
  const [neededOn, setNeededOn] = useState('');
  const [note, setNote] = useState('');
  // The list follows the suggestion until it is edited.
  const [edited, setEdited] = useState<GoodsLine[] | null>(null);
  const suggestion = useData(suggestRequest, { query: { from_outlet_id: outletId } }, { enabled: isRequest });
  const low = (isRequest && suggestion.data?.lines) || [];
  const kept = low.filter(({ kept_by_sender }) => kept_by_sender).slice(0, TRANSFER_LIMITS.lines);
  const lines = edited ?? draftsOf(items, kept);
  const others = low
    .filter(({ item_id }) => !lines.some(({ item }) => item.id === item_id))
    .slice(0, TRANSFER_LIMITS.lines - lines.length);

  const save = useStep(
    (once) => {
      if (!isRequest) {
        const body = readBody(sendStock.body, (read) => ({
          to_outlet_id: outletId,
          note,
          lines: readGoods(read, lines),
        }));
        return api.call(sendStock, { ...once, body });
      }
      const asked = { from_outlet_id: outletId, needed_on: neededOn || null, note };
      const body = readBody(requestStock.body, (read) => ({ ...asked, lines: readGoods(read, lines) }));
      return api.call(requestStock, { ...once, body });
    },
    ({ id, from, to }) => {
      toast.success(isRequest ? `Requested from ${from.name}` : `Sent to ${to.name}`);
      void navigate(`/transfers/${id}`, { replace: true });
    },
  );

  const editor = (
    <GoodsEditor items={items} lines={lines} onChange={setEdited} isLeaving={!isRequest} faults={save.fields} />
  );
  const advice = low.length > 0 ? 'Filled in to bring low stock up to par.' : 'Nothing more is needed to reach par.';
  return (
    <StepForm
      title={isRequest ? 'What you need' : 'What is leaving'}
      description={
        isRequest ? suggestion.data && advice : 'It leaves your stock now, and joins theirs when they confirm it.'
      }
      submitLabel={isRequest ? 'Send request' : 'Send stock'}
      action={save}
    >
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
        <SelectField
          label={isRequest ? 'From' : 'To'}
          options={outlets.map(({ id, name }) => ({ value: id, label: name }))}
          value={outletId}
          error={save.fields.from_outlet_id ?? save.fields.to_outlet_id}
          onChange={({ target }) => setOutletId(target.value)}
        />
        {isRequest && (
          <TextField
            label="Needed on (optional)"
            type="date"
            min={today}
            value={neededOn}
            error={save.fields.needed_on}
            onChange={({ target }) => setNeededOn(target.value)}
          />
        )}
      </div>
      {isRequest && !edited ? (
        <Loaded query={suggestion} skeleton={<SkeletonRows />}>
          {() => null}
        </Loaded>
      ) : null}
      {(!isRequest || edited || !suggestion.isPending) && editor}
      {others.length > 0 && (
        <Button
          icon={Plus}
          className="justify-self-start"
          onClick={() => setEdited([...lines, ...draftsOf(items, others)])}
        >
          Add {others.length} more below par
        </Button>
      )}
      <TextField
        label="Note (optional)"
        value={note}
        error={save.fields.note}
        onChange={({ target }) => setNote(target.value)}
      />
    </StepForm>
  );
}

export function NewTransfer({ kind }: { kind: Kind }): ReactElement {
  const [overview, ingredients] = [useData(getTransferOverview), useIngredients()];
  const canRecord = useCan('stock.record');
  const form = (outlets: FormProps['outlets']): ReactElement => (
    <Loaded query={ingredients} skeleton={<SkeletonRows />}>
      {(items) => <NewForm kind={kind} outlets={outlets} items={items} />}
    </Loaded>
  );
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader
        title={kind === 'request' ? 'Request stock' : 'Send stock'}
        eyebrow={<BackLink to="/transfers">Transfers</BackLink>}
      />
      {canRecord ? (
        <Loaded query={overview} skeleton={<SkeletonRows />}>
          {({ outlets }) => (outlets.length === 0 ? <OneOutlet /> : form(outlets))}
        </Loaded>
      ) : (
        <EmptyState icon={Lock} title="You may not move stock" description="A manager or storekeeper can." />
      )}
    </div>
  );
}
