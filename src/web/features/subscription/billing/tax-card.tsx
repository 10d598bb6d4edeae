import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { DataOf } from '../../../../protocol/endpoint.ts';
import {
  downloadTaxDocuments,
  getTaxSummary,
  type TaxYearView,
} from '../../../../protocol/routes/billing-documents.ts';
import { useData } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Button } from '../../../ui/button.tsx';
import { Card } from '../../../ui/card.tsx';
import { DescriptionList, DescriptionRow } from '../../../ui/description-list.tsx';
import { counted } from '../../../ui/report/words.ts';
import { SelectField } from '../../../ui/select-field.tsx';
import { useDownload } from '../invoices/use-download.ts';
import { LoadedPart } from '../loaded-part.tsx';
import { moneyText } from '../wording.ts';

function YearTotals({ totals }: Pick<TaxYearView, 'totals'>): ReactElement | ReactElement[] {
  if (totals.length === 0) return <p className="text-muted">Nothing has been invoiced in this financial year.</p>;
  return totals.map(({ currency, mode, invoices, taxable, taxes, total }) => (
    <DescriptionList key={currency + mode}>
      <DescriptionRow label="Taxable value">{moneyText(taxable, currency)}</DescriptionRow>
      {taxes.map(({ name, amount }) => (
        <DescriptionRow key={name} label={name}>
          {moneyText(amount, currency)}
        </DescriptionRow>
      ))}
      <DescriptionRow total label={counted(invoices, mode === 'live' ? 'invoice' : `${mode} invoice`)}>
        {moneyText(total, currency)}
      </DescriptionRow>
    </DescriptionList>
  ));
}

function TaxDetails({ seller, buyer, years }: DataOf<typeof getTaxSummary>): ReactElement {
  const [year, setYear] = useState(years[0]?.year);
  const download = useDownload(
    () => api.open(downloadTaxDocuments, { query: { year } }),
    'Failed to download tax documents',
  );
  return (
    <div className="grid grid-cols-1 items-start gap-x-14 gap-y-5 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-3">
        <DescriptionList className="gap-2.5! **:[dt]:shrink-0">
          <DescriptionRow label="Billed to">{buyer.name}</DescriptionRow>
          <DescriptionRow label="Your GSTIN">{buyer.gstin ?? 'Not given'}</DescriptionRow>
          <DescriptionRow label="Billed by">{seller.name}</DescriptionRow>
          <DescriptionRow label="Their GSTIN">{seller.gstin ?? 'Not registered'}</DescriptionRow>
        </DescriptionList>
        <p className="text-sm text-muted">
          {seller.gstin === null
            ? `${seller.name} is not registered for GST, so its invoices charge none.`
            : 'Rupee prices include GST. Invoices carry the name, address and GSTIN on your Account tab.'}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-4">
        <SelectField
          label="Financial year"
          options={years.map((one) => ({ value: String(one.year), label: one.name }))}
          value={year}
          onChange={({ target }) => setYear(Number(target.value))}
        />
        <YearTotals totals={years.find((one) => one.year === year)?.totals ?? []} />
        <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
          Download Tax Documents
        </Button>
      </div>
    </div>
  );
}

export function TaxCard({ className }: { className?: string }): ReactElement {
  return (
    <Card title="Tax Information" className={className}>
      <LoadedPart part={useData(getTaxSummary)} missing="Tax information could not be loaded">
        {(summary) => <TaxDetails {...summary} />}
      </LoadedPart>
    </Card>
  );
}
