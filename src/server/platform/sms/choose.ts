import { DEFAULT_TEMPLATES, readTemplates, type SmsTemplates } from './templates.ts';
import { type OutgoingSms, type SmsOutcome, sendByTwilio } from './twilio.ts';

export interface SmsKeys {
  twilioAccountSid?: string;
  twilioAuthToken?: string;
  twilioFrom?: string;
  twilioApiUrl?: string;
  smsTemplates?: string;
}

export interface SmsSender {
  templates: SmsTemplates;
  send(sms: OutgoingSms): Promise<SmsOutcome>;
}

/** Keys that are half given stop the start, rather than leave guests untold. No message quotes a key. */
export function chooseSms(keys: SmsKeys): SmsSender | null {
  const { twilioAccountSid: sid, twilioAuthToken: token, twilioFrom: from, twilioApiUrl, smsTemplates } = keys;
  if (!(sid || token || from || twilioApiUrl || smsTemplates)) return null;
  if (!(sid && token && from)) {
    const needed = Object.entries({ '--twilio-account-sid': sid, '--twilio-auth-token': token, '--twilio-from': from });
    throw new Error(`SMS also needs ${needed.flatMap(([flag, key]) => (key ? [] : flag)).join(' and ')}`);
  }
  if (!/^AC\w+$/.test(sid)) throw new Error('--twilio-account-sid must be the account SID, which starts with AC');
  return {
    templates: smsTemplates ? readTemplates(smsTemplates) : DEFAULT_TEMPLATES,
    send: (sms) => sendByTwilio({ sid, token, from, apiUrl: twilioApiUrl || undefined }, sms),
  };
}
