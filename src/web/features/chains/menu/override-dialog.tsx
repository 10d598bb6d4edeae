import type { ReactElement } from 'react';
import { DEFAULT_STATION, ORDER_TYPES, type OrderType } from '../../../../domain/menu/menu.ts';
import { ORDER_TYPE_LABELS } from '../../../../domain/printing/wording.ts';
import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import { listCategories } from '../../../../protocol/routes/menu-groups.ts';
import { updateOutletMenu } from '../../../../protocol/routes/outlet-menus.ts';
import { amountText, readBody, useForm } from '../../../platform/form.ts';
import { useChange, useList } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Switch } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { MoneyField } from '../../../ui/money-field.tsx';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.tsx';
import type { ChainMenu } from '../use-chain.ts';
import { type Column, ownPrice } from './columns.ts';

type PortionDraft = { id: string } & Record<'price' | OrderType, string>;

interface Draft {
  on_menu: boolean;
  tax_rate: string;
  station: string;
  prices: PortionDraft[];
}

interface OverrideDialogProps {
  column: Column;
  item: MenuItemView;
  menu: ChainMenu;
  onClose: () => void;
}

const textOf = (major: number | undefined): string => (major === undefined ? '' : amountText(major));

function draftOf(column: Column, item: MenuItemView): Draft {
  const own = column.overrides.get(item.id);
  return {
    on_menu: own?.on_menu ?? item.on_menu,
    tax_rate: String(own?.tax_rate ?? ''),
    station: own?.station ?? '',
    prices: item.portions.map(({ id }) => {
      const { price, prices } = ownPrice(column, { id, subjectId: item.id }) ?? {};
      return {
        id,
        price: textOf(price),
        dine_in: textOf(prices?.dine_in),
        takeaway: textOf(prices?.takeaway),
        delivery: textOf(prices?.delivery),
      };
    }),
  };
}

function save(outletId: string, item: MenuItemView, draft: Draft): Promise<unknown> {
  const edit = readBody(updateOutletMenu.body.shape.overrides.element, (read) => ({
    id: item.id,
    on_menu: draft.on_menu === item.on_menu ? null : draft.on_menu,
    tax_rate: draft.tax_rate.trim() ? read.percent('tax_rate', draft.tax_rate) : null,
    station: draft.station.trim() || null,
    prices: draft.prices.map((portion, index) => {
      const types = ORDER_TYPES.filter((type) => portion[type].trim());
      if (!portion.price.trim() && types.length === 0) return { id: portion.id, price: null };
      const amount = (key: 'price' | OrderType): number => read.amount(`prices.${index}.${key}`, portion[key]);
      return {
        id: portion.id,
        price: amount('price'),
        prices: Object.fromEntries(types.map((type) => [type, amount(type)])),
      };
    }),
  }));
  return api.call(updateOutletMenu, { params: { id: outletId }, body: { overrides: [edit] } });
}

export function OverrideDialog({ column, item, menu, onClose }: OverrideDialogProps): ReactElement {
  const { id: outletId, name: outletName, currency_code: currency } = column.outlet;
  const categories = useList(listCategories).data ?? [];
  const change = useChange((draft: Draft) => save(outletId, item, draft), {
    onSuccess: () => {
      toast.success(`${item.name} saved for ${outletName}`);
      onClose();
    },
  });
  const form = useForm(() => draftOf(column, item), change.error);
  const { prices } = form.values;
  const usualStation = item.station ?? categories.find(({ id }) => id === item.category_id)?.station ?? DEFAULT_STATION;
  const stations = [DEFAULT_STATION, ...[...categories, ...menu.items].flatMap(({ station }) => station ?? [])];
  return (
    <Dialog
      size="lg"
      title={`${item.name} at ${outletName}`}
      description="What is left empty follows the master menu."
      onClose={onClose}
      onSubmit={() => change.mutate(form.values)}
      footer={<FormButtons submitLabel="Save" busy={change.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4">
        <Switch label="Sold at this outlet" {...form.toggle('on_menu')} />
        {item.priced_by !== 'open' &&
          item.portions.map((master, index) => {
            const portion = prices[index];
            const usual = (key: 'price' | OrderType): string =>
              portion?.price ||
              (column.isAbroad ? '' : amountText((key !== 'price' && master.prices[key]) || master.price));
            return (
              <fieldset key={master.id} className="grid min-w-0 grid-cols-2 gap-3 sm:grid-cols-4">
                <legend className={master.name ? 'mb-1 font-semibold' : 'sr-only'}>{master.name || 'Prices'}</legend>
                {(['price', ...ORDER_TYPES] as const).map((key) => (
                  <MoneyField
                    key={key}
                    label={key === 'price' ? 'Price' : ORDER_TYPE_LABELS[key]}
                    currency={currency}
                    placeholder={usual(key)}
                    value={portion?.[key] ?? ''}
                    error={form.error(`prices.${index}.${key}`)}
                    onChange={({ target }) =>
                      form.set({
                        prices: prices.map((one) => (one === portion ? { ...one, [key]: target.value } : one)),
                      })
                    }
                  />
                ))}
              </fieldset>
            );
          })}
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          {item.tax_class !== 'exempt' && (
            <TextField
              label="Tax rate (%)"
              inputMode="decimal"
              hint={
                item.tax_rate === null
                  ? "Empty takes this outlet's usual rate."
                  : `Empty takes the master's ${item.tax_rate}%.`
              }
              {...form.text('tax_rate')}
            />
          )}
          <SuggestField
            label="Station"
            suggestions={stations}
            hint={`Empty sends it to ${usualStation}.`}
            {...form.text('station')}
          />
        </div>
        <FormFailure error={change.error} />
      </div>
    </Dialog>
  );
}
