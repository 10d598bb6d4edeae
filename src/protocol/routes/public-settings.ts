import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { id, name, paging } from '../fields.ts';

export const SETTING_KEYS = ['currency_code', 'currency_symbol', 'currency_name'] as const;
export type SettingKey = (typeof SETTING_KEYS)[number];

const settingSchema = z.object({ setting_key: z.enum(SETTING_KEYS), setting_value: z.string() });
export type PublicSetting = z.output<typeof settingSchema>;

export const listPublicSettings = endpoint({
  method: 'GET',
  path: '/api/v1/restaurants/:id/settings/public',
  summary: 'The settings that anybody may read. Restaurant 1 is Demo Restaurant',
  access: 'public',
  query: z.object({ ...paging, outlet_id: id.optional().describe('Default: the first outlet') }),
  response: settingSchema,
  list: true,
  message: 'Public settings retrieved',
});

export const updateSetting = endpoint({
  method: 'PUT',
  path: '/api/v1/restaurants/:id/settings/:key',
  summary:
    "Change the outlet's currency by `currency_code`, `currency_symbol` or `currency_name`. The other two follow, and no price is converted",
  access: 'settings.manage',
  body: z.object({ setting_value: name }),
  response: settingSchema,
  message: 'Setting updated',
});
