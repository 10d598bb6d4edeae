export interface SmsKeys {
  twilioAccountSid?: string;
  twilioAuthToken?: string;
  twilioFrom?: string;
  twilioApiUrl?: string;
  smsTemplates?: string;
}

export type SmsSender = Record<never, never>;

export function chooseSms(_keys: SmsKeys): SmsSender | null {
  return null;
}
