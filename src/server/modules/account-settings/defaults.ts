import type { Country, OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { AccountSettings, Alerts } from '../../../protocol/routes/account-settings.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { accountsOfTenant } from '../accounts/users.ts';

export const DEFAULT_ALERTS: Alerts = {
  emailNotifications: true,
  smsNotifications: false,
  billingAlerts: true,
  usageAlerts: true,
  securityAlerts: true,
};

const COUNTRY_NAMES: Record<Country, string> = {
  IN: 'India',
  US: 'United States',
  GB: 'United Kingdom',
  CA: 'Canada',
  EU: 'Euro area',
};

/** That of the longest-standing owner who can sign in. Ids are in the order that they were made. */
async function ownerEmail(scope: Scope): Promise<string> {
  const [owners, logins] = await Promise.all([
    scope
      .select('staff')
      .select('id')
      .where('role', '=', 'owner')
      .where('removed_at', 'is', null)
      .orderBy('id')
      .execute(),
    accountsOfTenant(scope),
  ]);
  return owners.flatMap(({ id }) => logins.filter(({ staff_id }) => staff_id === id))[0]?.email ?? '';
}

/** What the restaurant has already told us, so that its first invoice is right without another form. */
export async function defaultAccount(scope: Scope): Promise<AccountSettings> {
  const [outlet, contactEmail] = await Promise.all([
    scope.select('outlets').select('settings').orderBy('id').limit(1).executeTakeFirstOrThrow(),
    ownerEmail(scope),
  ]);
  const { legalName, name, phone, address, country, gstin }: OutletSettings = JSON.parse(outlet.settings);
  return {
    companyName: legalName || name,
    contactEmail,
    contactPhone: phone,
    billingAddress: { street: address, city: '', state: '', zipCode: '', country: COUNTRY_NAMES[country] },
    gstin,
  };
}
