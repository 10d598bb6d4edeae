import type { AccountChange, AccountSettings, Alerts } from '../../../protocol/routes/account-settings.ts';
import { replacing, type Scope } from '../../platform/database/scope.ts';
import { patched } from '../../platform/patched.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { DEFAULT_ALERTS, defaultAccount } from './defaults.ts';

/** What the owner has set, and nothing else. */
interface Chosen {
  account: AccountChange;
  alerts: Partial<Alerts>;
}

async function chosenBy(scope: Scope): Promise<Chosen> {
  const row = await scope.select('account_settings').select(['account', 'alerts']).executeTakeFirst();
  return row ? { account: JSON.parse(row.account), alerts: JSON.parse(row.alerts) } : { account: {}, alerts: {} };
}

async function choose(scope: Scope, change: (before: Chosen) => Partial<Chosen>): Promise<void> {
  await lockTenant(scope);
  const before = await chosenBy(scope);
  const { account, alerts } = patched(before, change(before));
  await scope
    .insert('account_settings', [{ account: JSON.stringify(account), alerts: JSON.stringify(alerts) }])
    .onConflict((existing) => existing.column('tenant_id').doUpdateSet(replacing('account', 'alerts')))
    .execute();
}

export async function accountOf(scope: Scope): Promise<AccountSettings> {
  const [defaults, { account }] = await Promise.all([defaultAccount(scope), chosenBy(scope)]);
  return patched(defaults, {
    ...account,
    billingAddress: patched(defaults.billingAddress, account.billingAddress ?? {}),
  });
}

export async function alertsOf(scope: Scope): Promise<Alerts> {
  return patched(DEFAULT_ALERTS, (await chosenBy(scope)).alerts);
}

export function changeAccount(scope: Scope, change: AccountChange): Promise<void> {
  return choose(scope, ({ account }) => ({
    account: patched(account, {
      ...change,
      billingAddress: patched(account.billingAddress ?? {}, change.billingAddress ?? {}),
    }),
  }));
}

export function changeAlerts(scope: Scope, change: Partial<Alerts>): Promise<void> {
  return choose(scope, ({ alerts }) => ({ alerts: patched(alerts, change) }));
}
