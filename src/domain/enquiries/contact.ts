/** What the form sends and the operator reads, each under a short name that the API also takes. */
const INQUIRIES = {
  general: 'General Inquiry',
  sales: 'Sales & Pricing',
  support: 'Technical Support',
  partnership: 'Partnership',
  media: 'Media & Press',
  careers: 'Careers',
  feedback: 'Feedback',
} as const;
export type InquiryType = (typeof INQUIRIES)[keyof typeof INQUIRIES];
export const INQUIRY_TYPES = Object.values(INQUIRIES);

export const CONTACT_LIMITS = { name: 200, email: 254, company: 200, phone: 30, message: 5_000 } as const;
export const CONTACT_THANKS = "Thank you for contacting us. We'll get back to you within 24 hours.";

// None of the marks that would let a mail header read one address as several.
const EMAIL = /^[^\s@,;:<>()[\]"\\]+@[^\s@,;:<>()[\]"\\.]+(\.[^\s@,;:<>()[\]"\\.]+)+$/;
const PHONE = /^[\d +()-]+$/;
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}]/u;

export function inquiryTypeOf(text: string): InquiryType | undefined {
  const wanted = text.toLowerCase();
  return Object.entries(INQUIRIES).find(([short, label]) => wanted === short || wanted === label.toLowerCase())?.[1];
}

function textFault(text: string, maxLength: number): string | null {
  if (text.length > maxLength) return `At most ${maxLength} characters`;
  return CONTROL_CHARACTER.test(text) ? 'Must not contain control characters' : null;
}

export function emailFault(email: string): string | null {
  if (email === '') return 'Email is required';
  return textFault(email, CONTACT_LIMITS.email) || !EMAIL.test(email) ? 'Please enter a valid email address' : null;
}

function phoneFault(phone: string): string | null {
  if (phone === '') return 'Phone number is required';
  return phone.length > CONTACT_LIMITS.phone || !PHONE.test(phone) ? 'Please enter a valid phone number' : null;
}

/** The form and the server both judge by these. Each is given its field's text, trimmed. */
export const CONTACT_RULES = {
  name: (name) => (name === '' ? 'Name is required' : textFault(name, CONTACT_LIMITS.name)),
  email: emailFault,
  company: (company) => textFault(company, CONTACT_LIMITS.company),
  phone: phoneFault,
  inquiry_type: (type) => (inquiryTypeOf(type) ? null : 'Please select an inquiry type'),
  message: (message) =>
    message === '' ? 'Message is required' : textFault(message.replace(/[\n\r\t]/g, ' '), CONTACT_LIMITS.message),
} satisfies Record<string, (text: string) => string | null>;

export type ContactField = keyof typeof CONTACT_RULES;
export const CONTACT_FIELDS = Object.keys(CONTACT_RULES) as ContactField[];
