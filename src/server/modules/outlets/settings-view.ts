import type { z } from 'zod';
import { quickNotesOf } from '../../../domain/menu/quick-notes.ts';
import { toMajor, toPercent } from '../../../domain/money/codec.ts';
import { CURRENCIES } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { OutletView, Settings, settingsChange } from '../../../protocol/routes/restaurant.ts';
import { patched } from '../../platform/patched.ts';
import type { Outlet } from './outlets.ts';

export function changedSettings(settings: OutletSettings, change: z.output<typeof settingsChange>): OutletSettings {
  const { quickNotes: _edited, ...withUsualNotes } = settings;
  return patched<OutletSettings>(change.quick_notes === null ? withUsualNotes : settings, {
    name: change.name,
    legalName: change.legal_name,
    address: change.address,
    phone: change.phone,
    country: change.country,
    currency: change.currency_code,
    timeZone: change.time_zone,
    dayStartsAt: change.day_starts_at,
    taxName: change.tax_name,
    defaultTaxPpm: change.default_tax_rate,
    alcoholTaxPpm: change.alcohol_tax_rate,
    pricesIncludeTax: change.prices_include_tax,
    serviceChargePpm: change.service_charge_percent,
    serviceChargeAutomatic: change.service_charge_automatic,
    roundingMinor: change.cash_rounding,
    roundsCashOnly: change.cash_rounding_cash_only,
    packingChargeMinor: change.packing_charge,
    deliveryChargeMinor: change.delivery_charge,
    gstin: change.gstin,
    gstScheme: change.gst_scheme,
    fssai: change.fssai,
    upiId: change.upi_id,
    receiptPaper: change.receipt_paper,
    receiptFooter: change.receipt_footer,
    kitchenDisplay: change.kitchen_display,
    kitchenLateMinutes: change.kitchen_late_minutes,
    quickNotes: change.quick_notes?.map(({ text, second_text: secondText }) => ({
      text,
      ...(secondText && { secondText }),
    })),
    centralKitchen: change.central_kitchen,
    setupComplete: change.setup_complete,
  });
}

export function settingsView(outletId: string, settings: OutletSettings, nowMs: number): Settings {
  return {
    outlet_id: outletId,
    name: settings.name,
    legal_name: settings.legalName,
    address: settings.address,
    phone: settings.phone,
    country: settings.country,
    currency_code: settings.currency,
    currency_symbol: CURRENCIES[settings.currency].symbol,
    currency_name: CURRENCIES[settings.currency].name,
    time_zone: settings.timeZone,
    day_starts_at: settings.dayStartsAt,
    business_date: stampAt(nowMs, settings).businessDate,
    tax_name: settings.taxName,
    default_tax_rate: toPercent(settings.defaultTaxPpm),
    alcohol_tax_rate: settings.alcoholTaxPpm === null ? null : toPercent(settings.alcoholTaxPpm),
    prices_include_tax: settings.pricesIncludeTax,
    service_charge_percent: toPercent(settings.serviceChargePpm),
    service_charge_automatic: settings.serviceChargeAutomatic,
    cash_rounding: toMajor(settings.roundingMinor),
    cash_rounding_cash_only: settings.roundsCashOnly ?? false,
    packing_charge: toMajor(settings.packingChargeMinor ?? 0),
    delivery_charge: toMajor(settings.deliveryChargeMinor ?? 0),
    gstin: settings.gstin,
    gst_scheme: settings.gstScheme,
    fssai: settings.fssai,
    upi_id: settings.upiId,
    receipt_paper: settings.receiptPaper,
    receipt_footer: settings.receiptFooter,
    kitchen_display: settings.kitchenDisplay,
    kitchen_late_minutes: settings.kitchenLateMinutes,
    quick_notes: quickNotesOf(settings).map(({ text, secondText = null }) => ({ text, second_text: secondText })),
    central_kitchen: settings.centralKitchen ?? false,
    closed_at: settings.closedAt ?? null,
    setup_complete: settings.setupComplete,
  };
}

export function outletView({ id, settings }: Outlet): OutletView {
  return {
    id,
    name: settings.name,
    address: settings.address,
    currency_code: settings.currency,
    time_zone: settings.timeZone,
    gstin: settings.gstin,
    central_kitchen: settings.centralKitchen ?? false,
    closed_at: settings.closedAt ?? null,
  };
}
