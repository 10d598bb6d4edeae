import type { ComponentProps } from 'react';
import type { z } from 'zod';
import { placeOfSupply } from '../../../../domain/tax/states.ts';
import type { AccountSettings, updateAccountSettings } from '../../../../protocol/routes/account-settings.ts';

export type Draft = Record<string, string>;

interface Detail {
  name: string;
  label: string;
  hint?: string;
  input: Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'autoCapitalize'>;
  suggestions?: readonly string[];
  isWide?: true;
}

/** Details that are shown on one card and changed in one dialog. */
export interface DetailGroup {
  title: string;
  action: string;
  details: Detail[];
  /** What the API's name for each field starts with. */
  prefix: string;
  draftOf: (account: AccountSettings) => Draft;
  bodyOf: (draft: Draft) => z.input<typeof updateAccountSettings.body>;
}

const HIGHEST_STATE_CODE = 38;

/** Spelt as an invoice's place of supply is, so that one chosen from here is sure to be recognised. */
const INDIAN_STATES = Array.from({ length: HIGHEST_STATE_CODE }, (_, index) =>
  placeOfSupply(String(index + 1).padStart(2, '0')).replace(/ \(\d+\)$/, ''),
).sort();

export const INFORMATION: DetailGroup = {
  title: 'Account Information',
  action: 'Edit Information',
  details: [
    { name: 'companyName', label: 'Company Name', input: { autoComplete: 'organization' }, isWide: true },
    {
      name: 'contactEmail',
      label: 'Contact Email',
      hint: 'For invoices and alerts. It does not change how you sign in.',
      input: { type: 'email', autoComplete: 'email' },
      isWide: true,
    },
    { name: 'contactPhone', label: 'Contact Phone', input: { type: 'tel', autoComplete: 'tel' } },
    { name: 'gstin', label: 'GSTIN', input: { autoComplete: 'off', autoCapitalize: 'characters' } },
  ],
  prefix: '',
  draftOf: ({ billingAddress: _, gstin, ...contact }) => ({ ...contact, gstin: gstin ?? '' }),
  bodyOf: (draft) => draft,
};

export const ADDRESS: DetailGroup = {
  title: 'Billing Address',
  action: 'Update Address',
  details: [
    { name: 'street', label: 'Street', input: { autoComplete: 'street-address' }, isWide: true },
    { name: 'city', label: 'City', input: { autoComplete: 'address-level2' } },
    { name: 'state', label: 'State', input: { autoComplete: 'address-level1' }, suggestions: INDIAN_STATES },
    { name: 'zipCode', label: 'Zip Code', input: { autoComplete: 'postal-code' } },
    { name: 'country', label: 'Country', input: { autoComplete: 'country-name' } },
  ],
  prefix: 'billingAddress.',
  // A field of one line would drop the breaks, and run the words on either side together.
  draftOf: ({ billingAddress }) => ({ ...billingAddress, street: billingAddress.street.replace(/,?\s*\n\s*/g, ', ') }),
  bodyOf: (billingAddress) => ({ billingAddress }),
};
