import type { ReactElement, ReactNode } from 'react';
import { CURRENCIES } from '../../../domain/money/currency.ts';
import { Card } from '../../ui/card.tsx';
import { Switch } from '../../ui/checkbox.tsx';
import { MoneyField } from '../../ui/money-field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextArea, TextField } from '../../ui/text-field.tsx';
import { movedTo } from './countries.ts';
import { ExampleBill } from './example-bill.tsx';
import { FssaiField, GstinField, UpiField } from './india-fields.tsx';
import { IdentityFields, RegionFields } from './place-fields.tsx';
import type { SettingsDraft, SettingsFormProps } from './settings-draft.ts';
import { AlcoholRateField, InclusiveSwitch, RoundingField, TaxNameField, TaxRateField } from './tax-fields.tsx';

const SCHEMES = [
  { value: 'regular', label: 'Regular: tax invoices' },
  { value: 'composition', label: 'Composition: bills of supply' },
];

const PAPERS = [
  { value: '80mm', label: '80 mm roll' },
  { value: '58mm', label: '58 mm roll' },
  { value: 'a4', label: 'A4 sheet' },
];

interface SectionProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function Section({ title, description, children }: SectionProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-3 xl:grid-cols-[15rem_minmax(0,1fr)]">
      <div className="xl:pt-4">
        <h2 className="text-[1.0625rem]/6">{title}</h2>
        <p className="text-sm text-muted">{description}</p>
      </div>
      <Card className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</Card>
    </div>
  );
}

interface ComparingProps extends SettingsFormProps {
  saved: SettingsDraft;
}

export function RestaurantSection({ form }: SettingsFormProps): ReactElement {
  return (
    <Section title="Restaurant" description="Printed at the top of every bill.">
      <IdentityFields form={form} />
      <TextField
        label="Legal name"
        hint="If the business is registered under another name."
        {...form.text('legal_name')}
      />
      {form.values.country === 'IN' && <FssaiField form={form} />}
    </Section>
  );
}

export function RegionSection({ form, saved }: ComparingProps): ReactElement {
  const [from, to] = [CURRENCIES[saved.currency_code], CURRENCIES[form.values.currency_code]];
  const { gstin, gst_scheme, fssai, upi_id, alcohol_tax_rate, service_charge_automatic } = saved;
  const asSaved = { gstin, gst_scheme, fssai, upi_id, alcohol_tax_rate, service_charge_automatic };
  return (
    <Section title="Region and day" description="Reports and day close follow your business day, not the calendar.">
      <RegionFields
        form={form}
        follow={(country) => (country === saved.country ? { ...asSaved, country } : movedTo(country))}
      />
      {from !== to && (
        <Notice tone="warn" title="Changing currency converts no prices" className="col-span-full">
          A dish at {from.symbol}100 will sell at {to.symbol}100. Bills already issued keep their currency. Stock
          values, supplier prices and what you owe suppliers keep their figures and will read as {to.symbol}, so settle
          your dues first and set your stock costs again afterwards.
        </Notice>
      )}
    </Section>
  );
}

export function TaxSection({ form }: SettingsFormProps): ReactElement {
  const { country, gstin } = form.values;
  const hasGst = country === 'IN' || gstin !== '';
  return (
    <Section title="Tax" description="Applies to new orders. Open orders and old bills stay as they are.">
      {hasGst && <GstinField form={form} />}
      {hasGst && <SelectField label="GST scheme" options={SCHEMES} {...form.text('gst_scheme')} />}
      <TaxRateField form={form} />
      <AlcoholRateField form={form} />
      {gstin === '' && <TaxNameField form={form} />}
      <RoundingField form={form} />
      <InclusiveSwitch form={form} />
      <ExampleBill draft={form.values} />
    </Section>
  );
}

export function ServiceChargeSection({ form, saved }: ComparingProps): ReactElement {
  const isIndia = form.values.country === 'IN';
  return (
    <Section
      title="Service charge"
      description={
        isIndia
          ? 'India forbids an automatic service charge. Add it at the till when a dine-in guest agrees.'
          : 'For dine-in only. It can be taken off any bill at the till.'
      }
    >
      <TextField label="Service charge (%)" inputMode="decimal" {...form.text('service_charge_percent')} />
      <Switch
        label="Add it automatically"
        hint={isIndia ? 'Not allowed in India.' : 'To every dine-in order.'}
        disabled={isIndia && !(saved.country === 'IN' && saved.service_charge_automatic)}
        className="self-end"
        {...form.toggle('service_charge_automatic')}
      />
    </Section>
  );
}

export function TakeawaySection({ form }: SettingsFormProps): ReactElement {
  const currency = form.values.currency_code;
  return (
    <Section title="Packing and delivery" description="Charged once on an order, and taxed on the bill.">
      <MoneyField
        label="Packing charge"
        currency={currency}
        hint="On takeaway and delivery. An item can add its own, in the menu."
        {...form.text('packing_charge')}
      />
      <MoneyField label="Delivery charge" currency={currency} {...form.text('delivery_charge')} />
    </Section>
  );
}

export function BillSection({ form }: SettingsFormProps): ReactElement {
  return (
    <Section title="Bills" description="What guests are handed.">
      <SelectField label="Paper" options={PAPERS} {...form.text('receipt_paper')} />
      {form.values.country === 'IN' && <UpiField form={form} />}
      <TextArea
        label="Note at the foot of the bill"
        rows={2}
        className="col-span-full"
        {...form.text('receipt_footer')}
      />
    </Section>
  );
}

export function KitchenSection({ form }: SettingsFormProps): ReactElement {
  return (
    <Section title="Kitchen" description="How tickets reach the cooks.">
      <TextField
        label="A ticket is late after (minutes)"
        inputMode="numeric"
        hint="For dishes with no target time of their own. A ticket starts to show its age at half time."
        {...form.text('kitchen_late_minutes')}
      />
      <Switch
        label="We use a kitchen display"
        hint="Tills warn when no screen has received a ticket. Turn this off if your kitchen works from paper."
        className="self-center"
        {...form.toggle('kitchen_display')}
      />
    </Section>
  );
}
