import { sql } from 'kysely';
import type { z } from 'zod';
import { appliesIn, describeOffer, type Offer, type Promo } from '../../../domain/billing/promo.ts';
import type { Subscription } from '../../../domain/billing/subscription.ts';
import { currencyOf } from '../../../domain/billing/terms.ts';
import { toMajor, toPercent } from '../../../domain/money/codec.ts';
import type { createPromoCode, PromoCodeView } from '../../../protocol/routes/operator-billing.ts';
import { instantOf } from '../../platform/clock.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';

type PromoRow = SharedTables['promo_codes'];
type NewPromo = z.output<typeof createPromoCode.body>;

const NOT_VALID = 'That promo code is not valid';
const WHY_NOT = {
  disabled: NOT_VALID,
  expired: 'That promo code has expired',
  used_up: 'That promo code has been used up',
};

function statusOf(row: PromoRow, nowMs: number): PromoCodeView['status'] {
  if (row.disabled_at !== null) return 'disabled';
  if (row.expires_at !== null && Date.parse(row.expires_at) <= nowMs) return 'expired';
  return row.max_redemptions !== null && row.redemptions >= row.max_redemptions ? 'used_up' : 'active';
}

export function promoCodeView(row: PromoRow, nowMs: number): PromoCodeView {
  const offer: Offer = JSON.parse(row.offer);
  return {
    id: row.id,
    code: row.code,
    description: describeOffer(offer, row.duration_months),
    ...('percentPpm' in offer
      ? { percentOff: toPercent(offer.percentPpm), amountOff: null, currency: null }
      : { percentOff: null, amountOff: toMajor(offer.amountMinor), currency: offer.currency }),
    durationMonths: row.duration_months,
    expiresAt: row.expires_at,
    maxRedemptions: row.max_redemptions,
    redemptions: row.redemptions,
    status: statusOf(row, nowMs),
    createdAt: row.created_at,
  };
}

function offerOf({ percentOff, amountOff, currency }: NewPromo): Offer {
  if (percentOff && amountOff) throw badInput('amountOff', 'Give a percentage or an amount, not both');
  if (percentOff && currency) throw badInput('currency', 'A percentage applies in every currency');
  if (percentOff) return { percentPpm: percentOff };
  if (!amountOff) throw badInput('percentOff', 'Give a percentage or an amount');
  if (!currency) throw badInput('currency', 'An amount needs its currency');
  return { amountMinor: amountOff, currency };
}

export async function addPromoCode({ shared }: Scope, promo: NewPromo, nowMs: number): Promise<PromoRow> {
  const { code, durationMonths, expiresAt, maxRedemptions = null } = promo;
  if (expiresAt && Date.parse(expiresAt) <= nowMs) throw badInput('expiresAt', 'Must be in the future');
  const row = await shared
    .insertInto('promo_codes')
    .values({
      id: newId(),
      code,
      offer: JSON.stringify(offerOf(promo)),
      duration_months: durationMonths,
      expires_at: expiresAt ? instantOf(Date.parse(expiresAt)) : null,
      max_redemptions: maxRedemptions,
      redemptions: 0,
      disabled_at: null,
      created_at: instantOf(nowMs),
    })
    .onConflict((existing) => existing.column('code').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw clash('code', 'promo_code_exists', `There is already a promo code ${code}`);
  return row;
}

export async function disable({ shared }: Scope, id: string, nowMs: number): Promise<PromoRow> {
  const row = await shared
    .updateTable('promo_codes')
    .set({ disabled_at: sql`coalesce(disabled_at, ${instantOf(nowMs)})` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('That promo code');
  return row;
}

/** Counting comes first and locks the code, so that its cap holds under a race. A refusal takes the count back. */
export async function redeem(scope: Scope, subscription: Subscription, code: string, nowMs: number): Promise<Promo> {
  // Anyone may open a demo, and could use up a code that way.
  if (subscription.mode === 'demo') throw clash('code', 'demo_restaurant', 'A demo restaurant cannot use promo codes');
  const row = await scope.shared
    .updateTable('promo_codes')
    .set({ redemptions: sql`redemptions + 1` })
    .where('code', '=', code)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw badInput('code', NOT_VALID, 'invalid_promo_code');
  const isFirst = await scope
    .insert('promo_redemptions', [{ promo_id: row.id, redeemed_at: instantOf(nowMs) }])
    .onConflict((existing) => existing.columns(['tenant_id', 'promo_id']).doNothing())
    .returning('promo_id')
    .executeTakeFirst();
  if (!isFirst) throw clash('code', 'promo_code_used', 'You have already used that promo code');
  const status = statusOf({ ...row, redemptions: row.redemptions - 1 }, nowMs);
  if (status !== 'active') throw badInput('code', WHY_NOT[status], 'invalid_promo_code');

  const offer: Offer = JSON.parse(row.offer);
  const { promo, scheduled, terms } = subscription;
  const currency = currencyOf(scheduled ?? terms);
  if (!appliesIn(offer, currency))
    throw clash('code', 'promo_code_currency', `That promo code is not for plans in ${currency}`);
  if (promo && appliesIn(promo.offer, currency)) {
    throw clash('code', 'promo_code_in_use', `Promo code ${promo.code} is still running, and codes cannot be combined`);
  }
  return { code, offer, monthsLeft: row.duration_months };
}
