import type { SettingsDraft } from './settings-draft.ts';

export const GST_STANDINGS = ['unregistered', 'regular', 'hotel', 'composition'] as const;
export type GstStanding = (typeof GST_STANDINGS)[number];

export const STANDINGS: Record<GstStanding, { label: string; hint: string; settings: Partial<SettingsDraft> }> = {
  unregistered: {
    label: 'Not registered',
    hint: 'No GSTIN, and no tax on your bills.',
    settings: { gst_scheme: 'regular', tax_name: 'Tax', default_tax_rate: '0', alcohol_tax_rate: '', gstin: '' },
  },
  regular: {
    label: 'Regular GST, 5%',
    hint: 'Most restaurants. Bills are tax invoices.',
    settings: { gst_scheme: 'regular', tax_name: 'GST', default_tax_rate: '5' },
  },
  hotel: {
    label: 'Hotel restaurant, 18%',
    hint: 'Only in specified premises: a hotel with rooms above ₹7,500.',
    settings: { gst_scheme: 'regular', tax_name: 'GST', default_tax_rate: '18' },
  },
  composition: {
    label: 'Composition scheme',
    hint: 'You pay the tax and charge none. Guests get a bill of supply.',
    settings: { gst_scheme: 'composition', tax_name: 'GST', default_tax_rate: '0', alcohol_tax_rate: '' },
  },
};

export function standingOf({ gst_scheme, gstin, default_tax_rate }: SettingsDraft): GstStanding {
  if (gst_scheme === 'composition') return 'composition';
  if (gstin === '' && default_tax_rate === '0') return 'unregistered';
  return default_tax_rate === '18' ? 'hotel' : 'regular';
}
