import { gatewayId, standIn } from './stand-in.ts';

const SID = `AC${'0'.repeat(32)}`;
export const TWILIO_TOKEN = 'the-token-of-the-stand-in';

/** Twilio's Messages call on loopback. `keys` are for `chooseSms`, and `textsTo` gives what one number was sent. */
export async function startTwilio() {
  const sent = [];
  const twilio = await standIn(({ call, headers, body }) => {
    const form = Object.fromEntries(new URLSearchParams(body));
    const refusal = (status, code) => [status, { status, code, message: `Refused ${body}` }];
    if (headers.authorization !== `Basic ${btoa(`${SID}:${TWILIO_TOKEN}`)}`) return refusal(401, 20003);
    if (call !== `POST /2010-04-01/Accounts/${SID}/Messages.json`) return refusal(404, 20404);
    if (!headers['content-type'].startsWith('application/x-www-form-urlencoded')) return refusal(400, 21604);
    if (!/^\+\d{8,15}$/.test(form.To)) return refusal(400, 21211);
    if (!(form.From || form.MessagingServiceSid) || !form.Body || form.Body.length > 1_600) return refusal(400, 21602);
    sent.push(form);
    return [201, { sid: gatewayId('SM'), status: 'queued' }];
  });
  const keys = { twilioAccountSid: SID, twilioAuthToken: TWILIO_TOKEN, twilioFrom: 'PANGAT', twilioApiUrl: twilio.url };
  return { ...twilio, keys, sent, textsTo: (to) => sent.filter(({ To }) => To === to).map(({ Body }) => Body) };
}
